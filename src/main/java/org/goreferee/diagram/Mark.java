package org.goreferee.diagram;

/** A sign drawn on a point or on the stone there. Later ones are drawn over earlier ones. */
public enum Mark {
    DOUBT("doubt"),
    BLACK_TERRITORY("black-territory"),
    WHITE_TERRITORY("white-territory"),
    DEAD("dead"),
    LIBERTY("liberty"),
    TRIANGLE("triangle"),
    LAST_MOVE("last-move");

    private final String id;

    Mark(String id) {
        this.id = id;
    }

    /** The class of its group in the SVG, which style sheets may rely on. */
    public String id() {
        return id;
    }
}
