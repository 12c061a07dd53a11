package org.goreferee.record;

import java.util.List;
import java.util.Set;
import org.goreferee.Position.Prisoners;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/**
 * What a record gives beside its variant, komi and handicap. Null leaves a setting open.
 *
 * @param prisoners those taken before the record starts
 * @param teire the id of the mode that the game was counted in
 * @param onIllegal whether its replay stopped or went on at an illegal move, as the id of that option
 * @param doubts null if the reader is to look for doubts itself; empty if a request has settled them all
 * @param resignations set for a game that was sent as a move list and broke its rules of turn or of resigning
 * @param overruled whether the request that wrote the file overruled its recorded margin, with dead stones, komi or rules
 */
public record StoredSettings(
        Switches switches,
        @Nullable Prisoners prisoners,
        @Nullable String teire,
        @Nullable Integer untilMove,
        @Nullable String onIllegal,
        @Nullable Set<RecordDoubt> doubts,
        @Nullable List<GameRecord.Resignation> resignations,
        boolean overruled) {
    public static final StoredSettings NONE = of(Switches.NONE);

    public StoredSettings(
            Switches switches,
            @Nullable Prisoners prisoners,
            @Nullable String teire,
            @Nullable Integer untilMove,
            @Nullable String onIllegal) {
        this(switches, prisoners, teire, untilMove, onIllegal, null, null, false);
    }

    public StoredSettings withResignations(@Nullable List<GameRecord.Resignation> made) {
        return new StoredSettings(switches, prisoners, teire, untilMove, onIllegal, doubts, made, overruled);
    }

    public StoredSettings withOverruled(boolean value) {
        return new StoredSettings(switches, prisoners, teire, untilMove, onIllegal, doubts, resignations, value);
    }

    public static StoredSettings of(Switches switches) {
        return new StoredSettings(switches, null, null, null, null);
    }

    public StoredSettings withDoubts(@Nullable Set<RecordDoubt> found) {
        return new StoredSettings(
                switches,
                prisoners,
                teire,
                untilMove,
                onIllegal,
                found == null ? null : Set.copyOf(found),
                resignations,
                overruled);
    }

    /** These settings, with the gaps filled from others. */
    public StoredSettings or(StoredSettings other) {
        return new StoredSettings(
                switches.or(other.switches),
                prisoners != null ? prisoners : other.prisoners,
                teire != null ? teire : other.teire,
                untilMove != null ? untilMove : other.untilMove,
                onIllegal != null ? onIllegal : other.onIllegal,
                doubts != null ? doubts : other.doubts,
                resignations != null ? resignations : other.resignations,
                overruled || other.overruled);
    }
}
