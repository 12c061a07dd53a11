package org.goreferee.archive;

import org.goreferee.diagnostic.LimitExceededException;
import org.jspecify.annotations.Nullable;

/**
 * How a batch ended.
 *
 * @param files the entries that went to the job
 * @param skipped folders, and entries that are not SGF
 * @param limit what stopped the batch early, if a limit did
 * @param damage why the archive could not be read to its end, as a sentence
 */
public record BatchOutcome(
        int files,
        int skipped,
        @Nullable LimitExceededException limit,
        @Nullable String damage) {

    public boolean complete() {
        return limit == null && damage == null;
    }
}
