package org.goreferee;

/** Part of the API. */
public final class ScoreOptions {
    private ScoreOptions() {}

    /** Where a request wants the dead stones from, when it does not list them. */
    public enum Removal {
        RECORD,
        AUTO
    }
}
