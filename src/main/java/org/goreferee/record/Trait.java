package org.goreferee.record;

/** A fact about how a record was played or written, which changes how it is counted. */
public enum Trait {
    /** The server lifts no dead stones after the passes, although RU says Chinese. CGOS and Leela Zero's matches do so. */
    NO_STONES_LIFTED,
    /**
     * KataGo's territory rules. Two cleanup phases follow the first two passes, and each ends with two more. A stone that
     * is played in the second costs no point.
     */
    CLEANUP_PHASES,
    /** RE is {@code B+0} or {@code W+0}. That is a tie if the count is level, and otherwise a win with no margin given. */
    ZERO_MARGIN
}
