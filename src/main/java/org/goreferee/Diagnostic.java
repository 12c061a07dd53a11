package org.goreferee;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finding with its place.
 *
 * @param place null in a move list
 * @param game the game, from 1; null outside any game
 * @param path the child taken at each fork on the way to the node, from 1 and less trailing first children, so the
 *     main line is empty; null outside any game, and past {@link #MAX_PATH} forks
 * @param move the number of the node's move on that line; null if the node has none
 * @param arguments what fills the placeholders of the code's wording
 */
public record Diagnostic(
        Code code,
        @Nullable Place place,
        @Nullable Integer game,
        @Nullable List<Integer> path,
        @Nullable Integer move,
        List<String> arguments) {

    /** Keeps a reply small, however deeply the file forks. */
    public static final int MAX_PATH = 1000;

    /** How much harm it does, which follows from its code. */
    public Severity severity() {
        return code.severity();
    }

    /** How much harm a finding does, which is not the same as how far it strays from the format. */
    public enum Severity {
        /** Something was lost or cannot be interpreted, or a move is illegal. */
        ERROR,
        /** The file deviates, and was read anyway. */
        WARNING,
        /** Legal, but worth knowing. */
        INFO
    }

    /** A place in a file. Both count from 1, and a column is one Unicode code point. */
    public record Place(int line, int column) {}
}
