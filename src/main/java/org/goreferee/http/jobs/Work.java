package org.goreferee.http.jobs;

/** The kinds of work that must not wait for one another. A route names its kind, and {@link Workers} picks the lane. */
public enum Work {
    /** A replay or a validation, whose time grows only with its body. */
    CHECK,
    /** Anything that may have to find the dead stones. */
    COUNT,
    /** Has its own limit on the body, and its reply is sent while it is still being written. */
    BATCH
}
