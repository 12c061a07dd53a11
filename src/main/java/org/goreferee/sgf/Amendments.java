package org.goreferee.sgf;

import java.util.Set;
import org.goreferee.GameResult;
import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.TerritoryMarks;
import org.jspecify.annotations.Nullable;

/**
 * What a request changed about a game or found out, to be written into it. Null keeps what the file has.
 *
 * @param settings each one that is not null replaces the file's
 * @param result only written where the file has no RE, or {@code RE[?]}
 * @param territory is written at the node where the replay stopped
 */
public record Amendments(
        @Nullable Variant variant,
        @Nullable Quarters komi,
        StoredSettings settings,
        @Nullable GameResult result,
        @Nullable TerritoryMarks territory) {

    public static final Amendments NONE = new Amendments(null, null, StoredSettings.NONE, null, null);

    /** With the doubts of a record that has no SGF text of its own to show them. An unreadable result is not replaced. */
    Amendments keeping(Set<RecordDoubt> doubts) {
        boolean stored = doubts.stream().anyMatch(doubt -> !doubt.isAboutDamage());
        return new Amendments(
                variant,
                komi,
                settings.or(StoredSettings.NONE.withDoubts(stored ? doubts : null)),
                doubts.contains(RecordDoubt.RESULT_UNREADABLE) ? null : result,
                territory);
    }
}
