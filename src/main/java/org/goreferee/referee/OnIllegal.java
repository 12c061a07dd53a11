package org.goreferee.referee;

import java.util.Locale;

/** What a replay does at an illegal move. */
public enum OnIllegal {
    STOP,
    /** Report it, skip it if it is off the board or on a stone, and otherwise play it anyway. */
    CONTINUE;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
