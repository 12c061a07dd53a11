package org.goreferee.sgf;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/** Which node of the current line gave each property of game information. The first to give one counts. */
final class GivenInfo {
    private static final int PROPERTIES = Property.values().length;

    /** A value and where it stands. The value is clean, or null if it could not be read. */
    record Given(@Nullable String value, int offset) {}

    private final int[] givenAt = new int[PROPERTIES];
    private final Map<Property, Given> inNode = new EnumMap<>(Property.class);
    private int lastGivingNode = SyntaxTree.NONE;
    private int node;

    GivenInfo() {
        Arrays.fill(givenAt, SyntaxTree.NONE);
    }

    void startNode(int next) {
        node = next;
        inNode.clear();
    }

    /** Forgets the nodes after a fork, before another of its variations is read. */
    void backTo(int fork) {
        if (lastGivingNode > fork) {
            Arrays.setAll(givenAt, index -> givenAt[index] > fork ? SyntaxTree.NONE : givenAt[index]);
            lastGivingNode = Arrays.stream(givenAt).max().orElseThrow();
        }
    }

    void give(Property property, @Nullable String value, int offset) {
        inNode.put(property, new Given(value, offset));
        givenAt[property.ordinal()] = node;
        lastGivingNode = node;
    }

    /** What the current node is the first on its line to give. */
    Map<Property, Given> inNode() {
        return inNode;
    }

    boolean has(Property property) {
        return givenAt[property.ordinal()] != SyntaxTree.NONE;
    }

    /** Whether a node before the current one gave it. */
    boolean isInherited(Property property) {
        return has(property) && givenAt[property.ordinal()] != node;
    }

    /** Whether all that was given so far stands in earlier nodes. */
    boolean isOnlyInherited() {
        return lastGivingNode != SyntaxTree.NONE && lastGivingNode != node;
    }
}
