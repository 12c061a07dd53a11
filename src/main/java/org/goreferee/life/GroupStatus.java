package org.goreferee.life;

/** The fate of a group. */
public enum GroupStatus {
    ALIVE("alive"),
    DEAD("dead"),
    SEKI("seki"),
    /** Left on the board, and named among the doubts. */
    UNCLEAR("unclear");

    private final String id;

    GroupStatus(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
