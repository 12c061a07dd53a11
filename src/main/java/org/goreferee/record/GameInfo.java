package org.goreferee.record;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Set;
import org.goreferee.board.BoardSize;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Variant;
import org.jspecify.annotations.Nullable;

/**
 * What a record says about its game, normalised. What it leaves out, or says unreadably, is null.
 *
 * @param size null only if the game cannot be played: it is not Go, or its size is unusable
 */
public record GameInfo(
        @Nullable BoardSize size,
        @Nullable Variant variant,
        @Nullable Quarters komi,
        int handicap,
        @Nullable GameResult result,
        StoredSettings settings,
        Map<InfoField, String> details) {
    public GameInfo {
        details = Map.copyOf(details);
    }

    public GameInfo withHandicap(int stones) {
        return new GameInfo(size, variant, komi, stones, result, settings, details);
    }

    public @Nullable String black() {
        return details.get(InfoField.BLACK);
    }

    public @Nullable String white() {
        return details.get(InfoField.WHITE);
    }

    public @Nullable String date() {
        return details.get(InfoField.DATE);
    }

    public Set<RecordDoubt> doubts() {
        return requireNonNullElse(settings.doubts(), Set.of());
    }
}
