package org.goreferee;

/** Part of the API. */
public final class GameState {
    private GameState() {}

    /** How far a game has come. */
    public enum Status implements Named {
        PLAYING,
        /** Both have passed, but play may resume. */
        STOPPED,
        FINISHED
    }
}
