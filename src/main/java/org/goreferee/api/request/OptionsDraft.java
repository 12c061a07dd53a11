package org.goreferee.api.request;

import java.util.function.BiFunction;
import org.goreferee.GameOptions;
import org.jspecify.annotations.Nullable;

/** Sets the options of the library from fields, and passes over those that were left out. */
record OptionsDraft(GameOptions options) {
    <T> OptionsDraft set(@Nullable T field, BiFunction<GameOptions, T, GameOptions> with) {
        return field == null ? this : new OptionsDraft(with.apply(options, field));
    }
}
