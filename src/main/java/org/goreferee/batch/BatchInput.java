package org.goreferee.batch;

import org.goreferee.archive.EntrySource;

/**
 * One of the things that a batch reads.
 *
 * @param name names the input if it cannot be read to its end; empty for an upload
 * @param prefix goes before the name of each entry
 */
public record BatchInput(String name, String prefix, EntrySource entries) {}
