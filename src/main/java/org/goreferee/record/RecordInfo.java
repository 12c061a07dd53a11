package org.goreferee.record;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.GameInfo;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.GameResult;
import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.jspecify.annotations.Nullable;

/**
 * What a record says about its game, normalised. What it leaves out, or says unreadably, is null.
 *
 * @param size null only if the game cannot be played: it is not Go, or its size is unusable
 */
public record RecordInfo(
        @Nullable BoardSize size,
        @Nullable Variant variant,
        @Nullable Quarters komi,
        int handicap,
        @Nullable GameResult result,
        StoredSettings settings,
        Map<InfoField, String> details,
        Set<Trait> traits) {
    public RecordInfo {
        details = Map.copyOf(details);
        traits = traits.isEmpty() ? Set.of() : Set.copyOf(traits);
    }

    /** For a record without traits. */
    public RecordInfo(
            @Nullable BoardSize size,
            @Nullable Variant variant,
            @Nullable Quarters komi,
            int handicap,
            @Nullable GameResult result,
            StoredSettings settings,
            Map<InfoField, String> details) {
        this(size, variant, komi, handicap, result, settings, details, Set.of());
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public RecordInfo withHandicap(int stones) {
        return new RecordInfo(size, variant, komi, stones, result, settings, details, traits);
    }

    /** The part that callers of the library see. */
    public GameInfo published() {
        return new GameInfo(variant, komi, handicap, result, details);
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
