package org.goreferee.rules;

import org.goreferee.naming.Named;

/** Which repetitions are barred. */
public enum KoRule implements Named {
    /** Only the immediate retake of a ko. */
    SIMPLE,
    /** Any stone that brings back an earlier board. */
    POSITIONAL,
    /** Any stone that brings back an earlier board with the same player to move. */
    SITUATIONAL
}
