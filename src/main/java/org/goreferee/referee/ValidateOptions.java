package org.goreferee.referee;

import org.goreferee.rules.KoRule;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Suicide;
import org.goreferee.rules.Variant;
import org.jspecify.annotations.Nullable;

/**
 * What a request to validate says beside the file. A setting here beats the file, which beats the two defaults.
 *
 * @param game the one game to check, which the file must have; null for all
 * @param captureTarget applies to the games of a capture variant
 * @param strict whether warnings also make the file invalid
 */
public record ValidateOptions(
        @Nullable Integer game,
        @Nullable Variant variant,
        @Nullable Variant defaultVariant,
        @Nullable KoRule ko,
        @Nullable Suicide suicide,
        @Nullable Integer captureTarget,
        @Nullable Quarters komi,
        @Nullable Quarters defaultKomi,
        @Nullable Integer handicap,
        boolean strict) {

    public static final ValidateOptions NONE =
            new ValidateOptions(null, null, null, null, null, null, null, null, null, false);
}
