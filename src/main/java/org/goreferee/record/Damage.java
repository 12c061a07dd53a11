package org.goreferee.record;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.goreferee.Code;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.Findings;

/**
 * The faults of a file that cleaning cannot mend, because something is lost. A clean file carries them on, so that it never
 * looks whole where its source was not.
 */
public final class Damage {
    /** A move is missing at a known node. */
    private static final Set<Code> OF_MOVES = EnumSet.of(
            Code.TRUNCATED,
            Code.PROPERTY_WITHOUT_VALUE,
            Code.VALUE_WITHOUT_PROPERTY,
            Code.INVALID_MOVE,
            Code.EXTRA_MOVE,
            Code.DAMAGED_RECORD,
            Code.ENCIPHERED);

    /** The line can be played to its end, but the board may lack stones. */
    private static final Set<Code> OF_STONES =
            EnumSet.of(Code.INVALID_SETUP, Code.MOVES_OUTSIDE_GAME, Code.MOVE_COUNT_MISMATCH);

    /** Nothing that changes a count. */
    private static final Set<Code> OF_TEXT = EnumSet.of(
            Code.INVALID_BYTES,
            Code.COMMENTARY_SKIPPED,
            Code.SECOND_GAME_SKIPPED,
            Code.UNREADABLE_VALUE,
            Code.PLAYERS_DOUBTFUL);

    private Damage() {}

    /** Whether a clean file must carry a finding on. A game that lacks its last parenthesis may have been cut there. */
    public static boolean isCarried(Finding finding) {
        Code code = finding.code();
        return OF_MOVES.contains(code)
                || OF_STONES.contains(code)
                || OF_TEXT.contains(code)
                || (code == Code.MISSING_PARENTHESIS && finding.arguments().equals(List.of(")")));
    }

    public static boolean losesMove(Code code) {
        return OF_MOVES.contains(code);
    }

    public static boolean losesStones(Code code) {
        return OF_STONES.contains(code);
    }

    /** What a game's own findings leave in doubt. */
    public static Set<RecordDoubt> doubts(Findings findings, boolean lostMoveOfLine) {
        Set<RecordDoubt> doubts = EnumSet.noneOf(RecordDoubt.class);
        for (Code code : OF_STONES) {
            if (findings.has(code)) {
                doubts.add(RecordDoubt.STONES_MISSING);
            }
        }
        if (lostMoveOfLine) {
            doubts.add(RecordDoubt.INCOMPLETE);
        }
        return doubts;
    }
}
