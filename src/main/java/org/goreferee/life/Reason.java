package org.goreferee.life;

/** What decided the status of a group. */
public enum Reason {
    /** Safe even if its owner always passes, by the algorithm of Benson. */
    PROVED_ALIVE("proved-alive"),
    /** Survived the playouts, and has two separate eyes or room for them. */
    TWO_EYES("two-eyes"),
    /** Survived the playouts, by a connection or a capture rather than by eyes of its own. */
    SURVIVES_PLAYOUTS("survives-playouts"),
    /** The playouts left it unclear or lost it, and reading found no way to capture it. */
    ALIVE_BY_READING("alive-by-reading"),
    /** Shares liberties that neither player can fill. */
    SEKI("seki"),
    /** Inside an area where stones proved alive leave it no room for an eye. */
    PROVED_DEAD("proved-dead"),
    /** Died in the playouts, and encloses less than two eyes. */
    CANNOT_MAKE_TWO_EYES("cannot-make-two-eyes"),
    /** Died in the playouts although it seems to have room for eyes. */
    CAPTURED_IN_PLAYOUTS("captured-in-playouts"),
    /** The playouts left it unclear or kept it, and reading captures it whoever starts. */
    CAPTURED_BY_READING("captured-by-reading"),
    /** Might live if play went on, but the borders around it show that it was given up. */
    SURROUNDED("surrounded"),
    /** Stands in the last ko, which its owner is taken to win and connect. */
    WINS_LAST_KO("wins-last-ko"),
    /** Its fate depends on who plays first, or was not found. */
    UNDECIDED("undecided"),
    /** The players agreed on it, in the request or in the record. */
    AGREED("agreed"),
    /** The variant lifts no stone. */
    BY_RULE("by-rule");

    private final String id;

    Reason(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
