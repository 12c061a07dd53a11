package org.goreferee.rules;

import org.goreferee.Named;

/** How far a game has come. */
public enum Status implements Named {
    PLAYING,
    /** Both have passed, but play may resume. */
    STOPPED,
    FINISHED
}
