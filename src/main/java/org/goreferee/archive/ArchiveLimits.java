package org.goreferee.archive;

/**
 * How much of an upload is read.
 *
 * @param fileBytes a larger entry costs only itself
 * @param fileNodes likewise, for a game of a collection
 * @param unpackedBytes past it the reading stops
 * @param files likewise; skipped entries do not count
 */
public record ArchiveLimits(int fileBytes, int fileNodes, long unpackedBytes, int files) {}
