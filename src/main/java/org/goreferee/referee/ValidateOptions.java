package org.goreferee.referee;

import java.util.Set;
import org.goreferee.Code;
import org.jspecify.annotations.Nullable;

/**
 * What a request to validate says beside the file.
 *
 * @param game the one game to check, which the file must have; null for all
 * @param strict whether warnings also make the file invalid
 * @param ignored the codes that are neither listed nor held against the file
 */
public record ValidateOptions(@Nullable Integer game, RuleChoices rules, boolean strict, Set<Code> ignored) {

    public static final ValidateOptions NONE = new ValidateOptions(null, RuleChoices.NONE, false, Set.of());
}
