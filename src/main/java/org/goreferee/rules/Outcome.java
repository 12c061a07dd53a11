package org.goreferee.rules;

import org.goreferee.Color;
import org.goreferee.Named;

/** A win that play itself decided, with no count. */
public record Outcome(Color winner, Cause reason) {
    public enum Cause implements Named {
        CAPTURES,
        NO_LEGAL_MOVE,
        RESIGNATION
    }
}
