package org.goreferee.referee;

import org.jspecify.annotations.Nullable;

/**
 * What a request to validate says beside the file.
 *
 * @param game the one game to check, which the file must have; null for all
 * @param strict whether warnings also make the file invalid
 */
public record ValidateOptions(@Nullable Integer game, RuleChoices rules, boolean strict) {

    public static final ValidateOptions NONE = new ValidateOptions(null, RuleChoices.NONE, false);
}
