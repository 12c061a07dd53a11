package org.goreferee.record;

import java.util.Objects;
import java.util.Set;
import org.goreferee.Code;
import org.goreferee.GameResult;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Variant;
import org.goreferee.diagnostic.Findings;
import org.jspecify.annotations.Nullable;

/** Checks the komi that a record gives against its rules and its result. Every reader and the referee ask here. */
public final class KomiCheck {
    private KomiCheck() {}

    /**
     * Why a komi cannot be trusted, or null if nothing speaks against it.
     *
     * @param komi null if the record has none
     * @param recorded the record's own result, if it has one
     */
    public static @Nullable RecordDoubt doubt(Rules rules, @Nullable Quarters komi, @Nullable GameResult recorded) {
        boolean fitsMargin =
                recorded == null || recorded.fits(Objects.requireNonNullElse(komi, Quarters.ZERO), rules.button());
        if (komi != null) {
            return fitsMargin ? null : RecordDoubt.KOMI_CONTRADICTED;
        }
        // Ing's rules are never played without komi, so a record that names none has left it out.
        return fitsMargin && rules.variant() != Variant.ING ? null : RecordDoubt.KOMI_UNKNOWN;
    }

    /** Adds the one warning that goes with the doubts about a komi, if there are any among those given. */
    public static void report(
            Set<RecordDoubt> doubts,
            @Nullable Quarters komi,
            @Nullable GameResult recorded,
            int offset,
            Findings findings) {
        if (doubts.isEmpty()) {
            return;
        }
        String points = Objects.requireNonNullElse(komi, Quarters.ZERO).toString();
        if (doubts.contains(RecordDoubt.KOMI_INFERRED)) {
            findings.add(Code.KOMI_INFERRED, offset, points, String.valueOf(recorded));
        } else if (doubts.contains(RecordDoubt.KOMI_CONTRADICTED)) {
            findings.add(Code.KOMI_CONTRADICTED, offset, points, String.valueOf(recorded));
        } else if (doubts.stream().anyMatch(RecordDoubt::isAboutKomi)) {
            findings.add(Code.KOMI_DOUBTFUL, offset, points);
        }
    }
}
