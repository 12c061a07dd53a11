package org.goreferee.diagnostic;

/** How much harm a finding does, which is not the same as how far it strays from the format. */
public enum Severity {
    /** Something was lost or cannot be interpreted, or a move is illegal. */
    ERROR,
    /** The file deviates, and was read anyway. */
    WARNING,
    /** Legal, but worth knowing. */
    INFO
}
