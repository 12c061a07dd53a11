package org.goreferee.rules;

/** How far a game has come. */
public enum Status {
    PLAYING("playing"),
    /** Both have passed, but play may resume. */
    STOPPED("stopped"),
    FINISHED("finished");

    private final String id;

    Status(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
