package org.goreferee.rules;

/** Which repetitions are barred. */
public enum KoRule {
    /** Only the immediate retake of a ko. */
    SIMPLE("simple"),
    /** Any stone that brings back an earlier board. */
    POSITIONAL("positional"),
    /** Any stone that brings back an earlier board with the same player to move. */
    SITUATIONAL("situational");

    private final String id;

    KoRule(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
