package org.goreferee.rules;

/** Whether a player may take the last liberty of their own chain. A single stone never may. */
public enum Suicide {
    ALLOWED("allowed"),
    FORBIDDEN("forbidden");

    private final String id;

    Suicide(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
