package org.goreferee;

import org.goreferee.Variant.Counting;

/**
 * The switches that a game is played under. A variant is a named choice of them, which a request or a file may change.
 *
 * @param captureTarget the captured stones that win; 0 where the game is counted
 * @param button whether the first to pass gets half a point, by a pass that does not count towards the end
 * @param liftsProvedDead whether Tromp-Taylor rules lift the stones inside pass-alive territory, as KataGo's do
 */
public record Rules(
        Variant variant,
        KoRule ko,
        Suicide suicide,
        int captureTarget,
        Compensation compensation,
        Tax tax,
        boolean button,
        boolean liftsProvedDead) {
    /** What is counted at the end. */
    public Counting counting() {
        return variant.counting();
    }

    /** Which repetitions are barred. */
    public enum KoRule implements Named {
        /** Only the immediate retake of a ko. */
        SIMPLE,
        /** Any stone that brings back an earlier board. */
        POSITIONAL,
        /** Any stone that brings back an earlier board with the same player to move. */
        SITUATIONAL
    }

    /** Whether a player may take the last liberty of their own chain. A single stone never may. */
    public enum Suicide implements Named {
        /** The chain is taken off, and its stones count as prisoners. */
        ALLOWED,
        /** The move is illegal. */
        FORBIDDEN
    }

    /** What White gets under area counting for the points that Black's handicap stones occupy. */
    public enum Compensation implements Named {
        /** Nothing. */
        NONE,
        /** A point for each stone, as under Chinese rules. */
        EVERY_STONE,
        /** A point for each stone but the first, as under AGA rules. */
        ALL_BUT_ONE_STONE;

        /** A handicap of 1 puts no stone on the board, so it earns nothing. */
        public int points(int handicap) {
            if (this == NONE || handicap < 2) {
                return 0;
            }
            return this == EVERY_STONE ? handicap : handicap - 1;
        }
    }

    /** Which surrounded points do not count. */
    public enum Tax implements Named {
        /** All count. */
        NONE,
        /** The eyes of groups in seki do not. */
        SEKI,
        /** Nor do two points of each group that lives by itself, as in stone scoring. */
        ALL
    }
}
