package org.goreferee.life.reading;

import java.util.List;
import org.goreferee.Group;

/**
 * What reading found about one group.
 *
 * @param attack for a critical group, the board indexes of the moves that kill it, best first
 * @param defence the same for the moves that save it
 */
record Verdict(Group.Status status, List<Integer> attack, List<Integer> defence, boolean ko, boolean readOut) {
    static Verdict of(Group.Status status, boolean readOut) {
        return new Verdict(status, List.of(), List.of(), false, readOut);
    }

    Group.Reason reason() {
        return switch (status) {
            case ALIVE -> Group.Reason.ALIVE_BY_READING;
            case DEAD -> Group.Reason.CAPTURED_BY_READING;
            case SEKI -> Group.Reason.SEKI;
            case CRITICAL -> Group.Reason.HANGS_ON_ONE_MOVE;
            case UNCLEAR -> Group.Reason.UNDECIDED;
        };
    }

    /** The fate of enemy stones that this group encloses, if it is not alive. */
    Verdict forRival() {
        return switch (status) {
            case DEAD -> of(Group.Status.ALIVE, readOut);
            case SEKI -> this;
            default -> of(Group.Status.UNCLEAR, readOut);
        };
    }
}
