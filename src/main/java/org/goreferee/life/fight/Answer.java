package org.goreferee.life.fight;

/** Whether the aim of a {@link Question} can be reached. */
public enum Answer {
    REACHED,
    FAILED,
    /** The search ran out of work. */
    UNKNOWN
}
