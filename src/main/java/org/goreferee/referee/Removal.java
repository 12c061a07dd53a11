package org.goreferee.referee;

/** Where a request wants the dead stones from, when it does not list them. */
public enum Removal {
    RECORD,
    AUTO
}
