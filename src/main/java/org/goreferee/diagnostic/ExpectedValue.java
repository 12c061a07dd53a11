package org.goreferee.diagnostic;

import org.goreferee.Named;

/** What {@link Code#INVALID_VALUE} says that a value should have been. Each language has a phrase for it. */
public enum ExpectedValue {
    EMPTY,
    COLOR,
    WHOLE_NUMBER,
    NUMBER,
    KOMI,
    STONES,
    RESULT,
    DATE,
    POINT,
    TWO_POINTS,
    LABEL,
    NAME,
    FIGURE,
    SETTING;

    /** The diagnostic's last argument, which names the phrase. */
    public String phrase() {
        return Named.spell(name());
    }
}
