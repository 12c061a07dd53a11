package org.goreferee;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.goreferee.BoardSize.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * A node of a record's line, as a reviewer meets it.
 *
 * @param moveNumber the number of the node's move, or else of the last move before it
 * @param move null if the node has none
 * @param toPlay who is to play after this node: the player whom {@code PL} has named since the last move, or else the one who
 *     moves next on the line, or else the opponent of the one who moved last
 * @param annotation what was added to the node
 * @param branches at a fork, every way to go on, in the order in which a path counts them; otherwise empty
 */
public record Node(int moveNumber, @Nullable Move move, Color toPlay, Annotation annotation, List<Branch> branches) {
    /**
     * Copies the list.
     *
     * @param moveNumber the number of the node's move, or else of the last move before it
     * @param move null if the node has none
     * @param toPlay who is to play after this node
     * @param annotation what was added to the node
     * @param branches the ways to go on at a fork
     */
    public Node {
        branches = List.copyOf(branches);
    }

    /**
     * How a branch begins.
     *
     * @param firstMove null if the branch ends or forks again before any move
     * @param setsUp whether stones are set up first, so that the move belongs to another position than the fork's
     * @param name the name of the branch's first node, or null
     */
    public record Branch(
            @Nullable Move firstMove,
            boolean setsUp,
            @Nullable String name) {}

    /**
     * What a commentator or a server added to one node. It changes no verdict.
     *
     * @param name the node's name, or null
     * @param comment null if there is none
     * @param marks at most one on a point
     * @param labels at most one on a point
     * @param strokes lines and arrows
     * @param view the part of the board to show from this node on; null leaves it as it was
     * @param clocks only those that this node gives
     * @param judgements in the order of their enum
     */
    public record Annotation(
            @Nullable String name,
            @Nullable String comment,
            List<MarkedPoint> marks,
            List<Label> labels,
            List<Stroke> strokes,
            @Nullable Rectangle view,
            Map<Color, Clock> clocks,
            List<Judgement> judgements) {
        /** A node to which nothing was added. */
        public static final Annotation NONE =
                new Annotation(null, null, List.of(), List.of(), List.of(), null, Map.of(), List.of());

        /**
         * Copies the collections.
         *
         * @param name the node's name, or null
         * @param comment null if there is none
         * @param marks at most one on a point
         * @param labels at most one on a point
         * @param strokes lines and arrows
         * @param view the part of the board to show, or null
         * @param clocks by player
         * @param judgements of the move and of the position
         */
        public Annotation {
            marks = List.copyOf(marks);
            labels = List.copyOf(labels);
            strokes = List.copyOf(strokes);
            clocks = Map.copyOf(clocks);
            judgements = List.copyOf(judgements);
        }

        /**
         * One player's clock.
         *
         * @param player whose clock
         * @return null if this node does not give it
         */
        public @Nullable Clock clock(Color player) {
            return clocks.get(player);
        }
    }

    /** The signs that a record can put on a point. */
    public enum MarkShape implements Named {
        /** SGF's {@code TR}. */
        TRIANGLE,
        /** SGF's {@code SQ}. */
        SQUARE,
        /** SGF's {@code CR}. */
        CIRCLE,
        /** SGF's {@code MA}. */
        CROSS,
        /** SGF's {@code SL}. */
        SELECTED
    }

    /**
     * A sign on a point.
     *
     * @param point where it stands
     * @param shape what it looks like
     */
    public record MarkedPoint(Point point, MarkShape shape) {}

    /**
     * A text on a point.
     *
     * @param point where it stands
     * @param text mostly one letter or a number
     */
    public record Label(Point point, String text) {}

    /**
     * A straight line between two points.
     *
     * @param from where it starts
     * @param to where it ends
     * @param isArrow whether it has a head at its end
     */
    public record Stroke(Point from, Point to, boolean isArrow) {}

    /**
     * What a player's clock showed after a move.
     *
     * @param timeLeft null if the record does not say; negative if the player had overstepped
     * @param periodsLeft the periods of byo-yomi that are left, or in Canadian overtime the stones still to be played in this
     *     period; null if the record does not say
     */
    public record Clock(
            @Nullable Duration timeLeft, @Nullable Integer periodsLeft) {
        private static final int MILLISECOND_DIGITS = 3;

        /**
         * A clock whose time is given in seconds, which are rounded to milliseconds.
         *
         * @param seconds the time left, or null
         * @param periodsLeft the periods left, or null
         * @return the clock
         */
        public static Clock ofSeconds(@Nullable BigDecimal seconds, @Nullable Integer periodsLeft) {
            return new Clock(
                    seconds == null ? null : Duration.ofMillis(Math.round(seconds.doubleValue() * 1000)), periodsLeft);
        }

        /**
         * The time left as SGF writes it.
         *
         * @return seconds with at most three decimals, or null if the record does not say
         */
        public @Nullable BigDecimal seconds() {
            if (timeLeft == null) {
                return null;
            }
            BigDecimal seconds =
                    BigDecimal.valueOf(timeLeft.toMillis(), MILLISECOND_DIGITS).stripTrailingZeros();
            return seconds.setScale(Math.max(0, seconds.scale()), RoundingMode.UNNECESSARY);
        }
    }

    /** What a commentator thinks of a move or of a position. */
    public enum Judgement implements Named {
        /** SGF's {@code TE}, for tesuji. */
        GOOD_MOVE,
        /** SGF's {@code BM}. */
        BAD_MOVE,
        /** SGF's {@code DO}. */
        DOUBTFUL_MOVE,
        /** SGF's {@code IT}. */
        INTERESTING_MOVE,
        /** SGF's {@code GB}. */
        GOOD_FOR_BLACK,
        /** SGF's {@code GW}. */
        GOOD_FOR_WHITE
    }
}
