package org.goreferee.sgf;

import java.util.EnumSet;
import java.util.Set;
import org.goreferee.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.sgf.syntax.Property;
import org.jspecify.annotations.Nullable;

/** Reports properties that are valid one by one, but that FF[4] does not allow together in a node, or without a move. */
final class Combinations {
    private static final Set<Property> JUDGING_MOVE = EnumSet.of(Property.BM, Property.DO, Property.IT, Property.TE);
    private static final Set<Property> JUDGING_POSITION =
            EnumSet.of(Property.DM, Property.GB, Property.GW, Property.UC);

    /** A property, and where it stands. */
    private record Seen(Property property, int offset) {}

    private final Findings findings;

    /** The node's last property that makes no sense without a move, such as TE. */
    private @Nullable Seen aboutMove;

    /** Its last clock or move number. Servers put those into nodes of their own, so only setup beside them is a fault. */
    private @Nullable Seen clock;

    Combinations(Findings findings) {
        this.findings = findings;
    }

    void startNode() {
        aboutMove = null;
        clock = null;
    }

    /** Notes a property whose value could be read, given those of the node that came before it. */
    void add(Property property, int offset, Set<Property> earlier) {
        if (JUDGING_MOVE.contains(property) || JUDGING_POSITION.contains(property)) {
            (JUDGING_MOVE.contains(property) ? JUDGING_MOVE : JUDGING_POSITION)
                    .stream()
                            .filter(earlier::contains)
                            .findFirst()
                            .ifPresent(other ->
                                    findings.add(Code.CONFLICTING_ANNOTATIONS, offset, other.name(), property.name()));
        }
        if (property == Property.KO || JUDGING_MOVE.contains(property)) {
            aboutMove = new Seen(property, offset);
        } else if (property.role() == Property.Role.MOVE_NOTE) {
            clock = new Seen(property, offset);
        }
    }

    /** For a node that sets up stones and plays no move. */
    void reportClockInSetup() {
        report(clock);
    }

    /** For a node that has neither B nor W. */
    void reportMissingMove() {
        report(aboutMove);
    }

    private void report(@Nullable Seen seen) {
        if (seen != null) {
            findings.add(
                    Code.ANNOTATION_WITHOUT_MOVE, seen.offset(), seen.property().name());
        }
    }
}
