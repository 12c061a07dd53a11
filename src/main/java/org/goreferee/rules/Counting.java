package org.goreferee.rules;

/** What is counted at the end. */
public enum Counting {
    /** Nothing: captures decide the game. */
    NONE("none"),
    /** Surrounded points and prisoners. */
    TERRITORY("territory"),
    /** Surrounded points and living stones. */
    AREA("area");

    private final String id;

    Counting(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
