package org.goreferee;

/** Part of the API. */
public final class Replay {
    private Replay() {}

    /** A move that was really played, with its number from 1. */
    public record PlayedMove(int number, Move move) {}
}
