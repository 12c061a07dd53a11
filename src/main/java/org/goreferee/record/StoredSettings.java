package org.goreferee.record;

import org.goreferee.rules.Prisoners;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a record gives beside its variant, komi and handicap. Null leaves one open.
 *
 * @param prisoners those taken before the record starts
 * @param teire the id of the mode that the game was counted in
 * @param onIllegal the id of what its replay did at an illegal move
 */
public record StoredSettings(
        Switches switches,
        @Nullable Prisoners prisoners,
        @Nullable String teire,
        @Nullable Integer untilMove,
        @Nullable String onIllegal) {
    public static final StoredSettings NONE = of(Switches.NONE);

    public static StoredSettings of(Switches switches) {
        return new StoredSettings(switches, null, null, null, null);
    }

    /** These settings, with the gaps filled from others. */
    public StoredSettings or(StoredSettings other) {
        return new StoredSettings(
                switches.or(other.switches),
                prisoners != null ? prisoners : other.prisoners,
                teire != null ? teire : other.teire,
                untilMove != null ? untilMove : other.untilMove,
                onIllegal != null ? onIllegal : other.onIllegal);
    }
}
