package org.goreferee.record;

import org.goreferee.Named;

/** A reason to doubt what a record gives for the count. While one stands, no count becomes the result. */
public enum RecordDoubt implements Named {
    /** The komi is unreadable, missing where the game must have had one, or the zero that Fox writes for any komi. A default komi settles it. */
    KOMI_UNKNOWN,
    /** The file's komi of zero cannot give its margin, so we took the usual komi. A count that gives that margin settles it. */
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
    HANDICAP,
    /** The record has a result that we cannot read. It may be a forfeit, which no count must overturn. */
    RESULT_UNREADABLE,
    /** Setup stones could not be read, or moves may be missing although the line has no gap that we can point to. */
    STONES_MISSING,
    /**
     * A move of the line was lost, from this file or from the one that it was cleaned from. Such a game has no result at
     * all, not even its recorded one, and no request changes that.
     */
    INCOMPLETE;

    public boolean isAboutKomi() {
        return compareTo(KOMI_CONTRADICTED) <= 0;
    }

    /** Whether the doubt follows from the record's {@link Damage}, which a clean file keeps by itself. */
    public boolean isAboutDamage() {
        return this == STONES_MISSING || this == INCOMPLETE;
    }
}
