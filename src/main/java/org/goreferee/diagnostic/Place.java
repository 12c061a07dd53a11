package org.goreferee.diagnostic;

/** A place in a file. Both count from 1, and a column is one Unicode code point. */
public record Place(int line, int column) {}
