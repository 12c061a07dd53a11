package org.goreferee.score;

/** Which points of their own a player does not get under territory counting. */
public enum Teire {
    NONE("none"),
    /** False eyes that must be filled once the dame are. */
    FALSE_EYES("false-eyes"),
    /** Every defence that filling the dame forces. */
    ALL("all");

    private final String id;

    Teire(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
