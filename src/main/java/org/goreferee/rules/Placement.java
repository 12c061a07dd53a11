package org.goreferee.rules;

/** Who chooses where the handicap stones go. */
public enum Placement {
    FIXED("fixed"),
    FREE("free");

    private final String id;

    Placement(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
