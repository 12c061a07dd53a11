package org.goreferee.archive;

/**
 * How much of an upload is read.
 *
 * @param fileBytes the most bytes of one entry; a larger one is refused, and the reading goes on
 * @param fileNodes the most nodes of one game of a collection, refused in the same way
 * @param unpackedBytes the most bytes of all entries together; past that, the reading stops
 * @param files the most entries, without those that are skipped; past that, the reading stops
 */
public record ArchiveLimits(int fileBytes, int fileNodes, long unpackedBytes, int files) {}
