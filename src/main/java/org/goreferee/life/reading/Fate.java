package org.goreferee.life.reading;

import java.util.List;
import org.goreferee.Group;

/**
 * What reading found about one group.
 *
 * @param attack for a critical group, the board indexes of the moves that kill it, best first
 * @param defence the same for the moves that save it
 */
record Fate(
        Group.Status status,
        Group.Reason reason,
        List<Integer> attack,
        List<Integer> defence,
        boolean ko,
        boolean readOut) {
    static Fate of(Group.Status status, boolean readOut) {
        return new Fate(status, reasonFor(status), List.of(), List.of(), false, readOut);
    }

    static Fate critical(List<Integer> attack, List<Integer> defence, boolean ko, boolean readOut) {
        return new Fate(Group.Status.CRITICAL, reasonFor(Group.Status.CRITICAL), attack, defence, ko, readOut);
    }

    static Fate twoEyes() {
        return new Fate(Group.Status.ALIVE, Group.Reason.TWO_EYES, List.of(), List.of(), false, true);
    }

    /** The fate of enemy stones that this group encloses, if it is not alive. */
    Fate ofRival() {
        return switch (status) {
            case DEAD -> of(Group.Status.ALIVE, readOut);
            case SEKI -> this;
            default -> of(Group.Status.UNCLEAR, readOut);
        };
    }

    private static Group.Reason reasonFor(Group.Status status) {
        return switch (status) {
            case ALIVE -> Group.Reason.ALIVE_BY_READING;
            case DEAD -> Group.Reason.CAPTURED_BY_READING;
            case SEKI -> Group.Reason.SEKI;
            case CRITICAL -> Group.Reason.HANGS_ON_ONE_MOVE;
            case UNCLEAR -> Group.Reason.UNDECIDED;
        };
    }
}
