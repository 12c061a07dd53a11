package org.goreferee.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which game of a file is read, and along which line.
 *
 * @param number from 1
 * @param path the child to take at each fork, from 1; empty for the main line
 * @param handicap replaces the file's
 * @param annotated whether the line's comments, marks and labels are read too
 */
public record GameChoice(
        int number, List<Integer> path, @Nullable Integer handicap, boolean annotated) {
    public GameChoice(int number, List<Integer> path, @Nullable Integer handicap) {
        this(number, path, handicap, false);
    }

    public static GameChoice mainLine(int number) {
        return new GameChoice(number, List.of(), null);
    }
}
