package org.goreferee;

import java.util.Optional;
import org.goreferee.sgf.values.Results;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, as RE tells it.
 *
 * @param winner null for a draw and a void game
 * @param margin positive for {@link Kind#COUNT}, else zero
 */
public record GameResult(Kind kind, @Nullable Color winner, Quarters margin) {

    /** A level count. */
    public static final GameResult DRAW = new GameResult(Kind.DRAW, null, Quarters.ZERO);
    /** A game that has no winner and no count. */
    public static final GameResult VOID = new GameResult(Kind.VOID, null, Quarters.ZERO);

    /** What decided the game. */
    public enum Kind {
        /** A win by points. */
        COUNT,
        /** A level count. */
        DRAW,
        /** The loser resigned. */
        RESIGNATION,
        /** The loser ran out of time. */
        TIME,
        /** The loser forfeited, for example by an illegal move. */
        FORFEIT,
        /** A winner, and no word of how. */
        UNSPECIFIED,
        /** The game was annulled, or both players lost. */
        VOID
    }

    /** The result of a count in which Black leads by the given points, which may be zero or negative. */
    public static GameResult ofCount(Quarters blackLead) {
        if (blackLead.signum() == 0) {
            return DRAW;
        }
        return new GameResult(Kind.COUNT, blackLead.signum() > 0 ? Color.BLACK : Color.WHITE, blackLead.abs());
    }

    /** A win without a count. */
    public static GameResult win(Color winner, Kind kind) {
        return new GameResult(kind, winner, Quarters.ZERO);
    }

    /** Reads the normal spelling, which {@link #toString} gives. It is empty for any other text. */
    public static Optional<GameResult> parse(String text) {
        return Optional.ofNullable(Results.standard(text));
    }

    /** Whether the game was counted, to a win or to a draw. */
    public boolean isCount() {
        return kind == Kind.COUNT || kind == Kind.DRAW;
    }

    /** The normal spelling: {@code B+3.5}, {@code W+R}, {@code B+T}, {@code W+F}, {@code B+}, {@code 0} or {@code Void}. */
    @Override
    public String toString() {
        String prefix = winner == Color.BLACK ? "B+" : "W+";
        return switch (kind) {
            case COUNT -> prefix + margin;
            case RESIGNATION -> prefix + "R";
            case TIME -> prefix + "T";
            case FORFEIT -> prefix + "F";
            case UNSPECIFIED -> prefix;
            case DRAW -> "0";
            case VOID -> "Void";
        };
    }

    /** Whether a count can end so under a komi. Points are whole, and only a button adds a half. */
    public boolean fits(Quarters komi, boolean button) {
        Quarters blackLead = winner == Color.WHITE ? komi.minus(margin) : komi.plus(margin);
        return !isCount() || blackLead.count() % (button ? 2 : 4) == 0;
    }

    /** A win that play itself decided, with no count. */
    public record Outcome(Color winner, Cause reason) {
        /** How play can decide a game. */
        public enum Cause implements Named {
            /** The winner took enough stones in a capture variant. */
            CAPTURES,
            /** The loser had no legal move in a capture variant. */
            NO_LEGAL_MOVE,
            /** The loser resigned. */
            RESIGNATION
        }
    }
}
