package org.goreferee;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goreferee.BoardSize.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * What a diagram shows besides the stones and the last move.
 *
 * @param shown what is drawn over the board
 * @param numbersFrom the first move that {@link Shown#NUMBERS} numbers
 * @param crop how the part of the board to show is chosen
 * @param part the part to show, which beats {@code crop}; null if none was given
 */
public record DiagramOptions(
        Set<Shown> shown,
        int numbersFrom,
        Crop crop,
        @Nullable Rectangle part) {
    /** Copies the set. */
    public DiagramOptions {
        shown = Set.copyOf(shown);
    }

    /** The whole board, with nothing added. */
    public static DiagramOptions defaults() {
        return new DiagramOptions(Set.of(), 1, Crop.NONE, null);
    }

    /** The same, with more drawn over the board. */
    public DiagramOptions showing(Shown... more) {
        Set<Shown> all = new HashSet<>(shown);
        all.addAll(List.of(more));
        return new DiagramOptions(all, numbersFrom, crop, part);
    }

    /** The same, with the stones numbered from a move on. */
    public DiagramOptions withNumbersFrom(int move) {
        return new DiagramOptions(shown, move, crop, part).showing(Shown.NUMBERS);
    }

    /** The same, cropped to a part that the referee chooses. */
    public DiagramOptions withCrop(Crop choice) {
        return new DiagramOptions(shown, numbersFrom, choice, null);
    }

    /** The same, cropped to a part of the board. */
    public DiagramOptions withCrop(Rectangle rectangle) {
        return new DiagramOptions(shown, numbersFrom, Crop.NONE, rectangle);
    }

    /** Whether a part of the count is shown, so that only {@link Verdict#diagram} can draw it. */
    public boolean needsCount() {
        return !Collections.disjoint(shown, Set.of(Shown.TERRITORY, Shown.DEAD, Shown.DOUBTS, Shown.KEY_POINTS));
    }

    boolean needsNotes() {
        return shown.contains(Shown.MARKS) || shown.contains(Shown.LABELS) || crop != Crop.NONE;
    }

    /** What can be drawn over the board. */
    public enum Shown {
        /** The move number of each stone. */
        NUMBERS,
        /** Each player's territory in the count. */
        TERRITORY,
        /** The dead stones of the count. */
        DEAD,
        /** The places where the count is in doubt. */
        DOUBTS,
        /** The marks, lines and arrows of the node reached. */
        MARKS,
        /** The labels of the node reached. */
        LABELS,
        /** The best attack and the best defence of each critical group. */
        KEY_POINTS,
        /** The {@linkplain Replay#estimate estimate} of who will own each point, as shading. */
        OWNERSHIP
    }

    /** How the part of the board to show is chosen. */
    public enum Crop {
        /** The whole board is shown. */
        NONE,
        /** The part that the record asks for with {@code VW}, or else the whole board. */
        VIEW,
        /** The part that the record asks for, or else the part around the stones. */
        AUTO
    }
}
