package org.goreferee.record;

import org.goreferee.Named;

/** A reason to doubt what a record gives for the count. While one stands, no count becomes the result. */
public enum RecordDoubt implements Named {
    /** The komi is unreadable, or a zero that says nothing. A default komi settles it. */
    KOMI_UNKNOWN,
    /** The komi is the usual one, put in because the margin needs it. A count that gives that margin settles it. */
    KOMI_INFERRED,
    /** No game is likely to have had this komi. */
    KOMI_UNUSUAL,
    /** The recorded margin cannot come from this komi. */
    KOMI_CONTRADICTED,
    /** The rules are unknown, or unnamed in a game that was not counted the Japanese way. A default variant settles it. */
    RULES_UNKNOWN,
    /** A part of the rules cannot be honoured. */
    RULES_UNSUPPORTED,
    /** The handicap is not the number of Black's stones, which matters where it earns White points. */
    HANDICAP;

    public boolean isAboutKomi() {
        return compareTo(KOMI_CONTRADICTED) <= 0;
    }
}
