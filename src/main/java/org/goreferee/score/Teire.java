package org.goreferee.score;

/** How much of the end is played out before the count. */
public enum Teire {
    NONE("none"),
    /** False eyes that must be filled once the dame are. By area they cost nothing. */
    FALSE_EYES("false-eyes"),
    /** The dame, and every defence that filling them forces. */
    ALL("all");

    private final String id;

    Teire(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
