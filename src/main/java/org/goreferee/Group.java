package org.goreferee;

import java.util.List;

/**
 * Stones of one colour that share one fate, and why.
 *
 * @param color whose stones they are
 * @param stones in reading order
 * @param status whether the group lives, is dead, or hangs on the next move
 * @param reason what decided the status
 * @param eyes one point in each enclosed space that gives the group an eye, in reading order; false eyes are left out
 * @param attack for a critical group, the points on which the opponent kills it, best first; otherwise empty
 * @param defence for a critical group, the points on which its owner saves it, best first; otherwise empty
 * @param ko whether the best attack or the best defence works only by winning a ko
 * @param readOut false if the group was not read to the end, so that its status is an estimate
 */
public record Group(
        Color color,
        List<Point> stones,
        Status status,
        Reason reason,
        List<Point> eyes,
        List<Point> attack,
        List<Point> defence,
        boolean ko,
        boolean readOut) {
    /**
     * Copies the lists, so that a group cannot be changed.
     *
     * @param color whose stones they are
     * @param stones in reading order
     * @param status the group's fate
     * @param reason what decided the status
     * @param eyes one point in each eye
     * @param attack the points that kill it
     * @param defence the points that save it
     * @param ko whether a ko decides
     * @param readOut whether it was read to the end
     */
    public Group {
        stones = List.copyOf(stones);
        eyes = List.copyOf(eyes);
        attack = List.copyOf(attack);
        defence = List.copyOf(defence);
    }

    /** The fate of a group. */
    public enum Status implements Named {
        /** It cannot be captured, even if the opponent plays first. */
        ALIVE,
        /** It cannot be saved, even if its owner plays first. */
        DEAD,
        /** It lives without two eyes, because neither player can approach the other. */
        SEKI,
        /** It lives or dies by who plays first. It is always among the doubts of the count. */
        CRITICAL,
        /** Its fate was not found. It stays on the board, and is among the doubts of the count. */
        UNCLEAR
    }

    /** What decided the status of a group. */
    public enum Reason implements Named {
        /** Safe even if its owner always passes, by the algorithm of Benson. */
        PROVED_ALIVE,
        /** Survived the playouts, and has two separate eyes or room for them. */
        TWO_EYES,
        /** Survived the playouts, by a connection or a capture rather than by eyes of its own. */
        SURVIVES_PLAYOUTS,
        /** Reading found no way to capture it. */
        ALIVE_BY_READING,
        /** Shares liberties that neither player can fill. */
        SEKI,
        /** Inside an area where stones proved alive leave it no room for an eye. */
        PROVED_DEAD,
        /** Died in the playouts or strays in a large territory, and encloses less than two eyes. */
        CANNOT_MAKE_TWO_EYES,
        /** Died in the playouts although it seems to have room for eyes. */
        CAPTURED_IN_PLAYOUTS,
        /** Reading captures it, whoever starts. */
        CAPTURED_BY_READING,
        /** Might live if play went on, but the borders around it show that it was given up. */
        SURROUNDED,
        /** Stands in the last ko, which its owner is taken to win and connect. */
        WINS_LAST_KO,
        /** Reading found a move that kills it and a move that saves it. */
        HANGS_ON_ONE_MOVE,
        /** Its fate depends on a fight nearby, or was not found. */
        UNDECIDED,
        /** The players agreed on it, in the request or in the record. */
        AGREED,
        /** The variant lifts no stone. */
        BY_RULE
    }
}
