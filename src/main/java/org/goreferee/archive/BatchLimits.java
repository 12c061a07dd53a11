package org.goreferee.archive;

/**
 * How much of a batch is read.
 *
 * @param fileBytes a larger entry costs its own line
 * @param fileNodes likewise, for a game of a collection
 * @param unpackedBytes past it the batch stops
 * @param files likewise; skipped entries do not count
 */
public record BatchLimits(int fileBytes, int fileNodes, long unpackedBytes, int files) {

    public static final BatchLimits DEFAULT = new BatchLimits(16 << 20, 1_000_000, 4L << 30, 500_000);
}
