package org.goreferee.archive;

import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;

/**
 * How much of an upload is read.
 *
 * @param fileBytes a larger entry costs only itself
 * @param fileNodes likewise, for a game of a collection
 * @param unpackedBytes past it the reading stops
 * @param files likewise; skipped entries do not count
 */
public record ArchiveLimits(int fileBytes, int fileNodes, long unpackedBytes, int files) {

    Entry tooLarge(String name) {
        return new Entry.TooLarge(name, new LimitExceeded(Limit.FILE_BYTES, fileBytes));
    }
}
