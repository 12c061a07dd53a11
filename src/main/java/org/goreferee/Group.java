package org.goreferee;

/** Part of the API. */
public final class Group {
    private Group() {}

    /** What decided the status of a group. */
    public enum Reason implements Named {
        /** Safe even if its owner always passes, by the algorithm of Benson. */
        PROVED_ALIVE,
        /** Survived the playouts, and has two separate eyes or room for them. */
        TWO_EYES,
        /** Survived the playouts, by a connection or a capture rather than by eyes of its own. */
        SURVIVES_PLAYOUTS,
        /** The playouts left it unclear or lost it, and reading found no way to capture it. */
        ALIVE_BY_READING,
        /** Shares liberties that neither player can fill. */
        SEKI,
        /** Inside an area where stones proved alive leave it no room for an eye. */
        PROVED_DEAD,
        /** Died in the playouts or strays in a large territory, and encloses less than two eyes. */
        CANNOT_MAKE_TWO_EYES,
        /** Died in the playouts although it seems to have room for eyes. */
        CAPTURED_IN_PLAYOUTS,
        /** The playouts left it unclear or kept it, and reading captures it whoever starts. */
        CAPTURED_BY_READING,
        /** Might live if play went on, but the borders around it show that it was given up. */
        SURROUNDED,
        /** Stands in the last ko, which its owner is taken to win and connect. */
        WINS_LAST_KO,
        /** Its fate depends on who plays first, or was not found. */
        UNDECIDED,
        /** The players agreed on it, in the request or in the record. */
        AGREED,
        /** The variant lifts no stone. */
        BY_RULE
    }

    /** The fate of a group. */
    public enum Status implements Named {
        ALIVE,
        DEAD,
        SEKI,
        /** Left on the board, and named among the doubts. */
        UNCLEAR
    }
}
