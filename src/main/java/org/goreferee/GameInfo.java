package org.goreferee;

/** Part of the API. */
public final class GameInfo {
    private GameInfo() {}

    /** The game information that is only text: it changes no verdict. */
    public enum InfoField {
        BLACK("PB"),
        WHITE("PW"),
        BLACK_RANK("BR"),
        WHITE_RANK("WR"),
        BLACK_TEAM("BT"),
        WHITE_TEAM("WT"),
        DATE("DT"),
        NAME("GN"),
        EVENT("EV"),
        ROUND("RO"),
        PLACE("PC"),
        TIME_LIMIT("TM"),
        OVERTIME("OT"),
        OPENING("ON"),
        COMMENT("GC"),
        SOURCE("SO"),
        ANNOTATOR("AN"),
        ENTERED_BY("US"),
        COPYRIGHT("CP");

        private final String property;

        InfoField(String property) {
            this.property = property;
        }

        /** Its name in SGF, whose FF[4] also says how a date and a time limit are written. */
        public String property() {
            return property;
        }
    }
}
