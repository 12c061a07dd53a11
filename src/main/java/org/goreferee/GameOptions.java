package org.goreferee;

/** Part of the API. */
public final class GameOptions {
    private GameOptions() {}

    /** What a replay does at an illegal move. */
    public enum OnIllegal implements Named {
        STOP,
        /** Report it, skip it if it is off the board or on a stone, and otherwise play it anyway. */
        CONTINUE
    }
}
