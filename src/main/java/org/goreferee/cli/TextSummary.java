package org.goreferee.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.goreferee.batch.BatchSummary;
import org.goreferee.batch.CleanJob;
import org.jspecify.annotations.Nullable;

/** The summary of a batch in words. */
final class TextSummary {

    /** More names would push the faults off the screen. */
    private static final int MAX_SKIPPED_NAMES = 20;

    private TextSummary() {}

    static List<String> of(BatchSummary summary, @Nullable Path out, boolean verbose) {
        List<String> lines = new ArrayList<>();
        List<String> skipped = summary.skippedFiles();
        int shown = verbose ? skipped.size() : Math.min(skipped.size(), MAX_SKIPPED_NAMES);
        if (out == null) {
            skipped.subList(0, shown).forEach(name -> lines.add(name + ": skipped, since it is no game file"));
            if (shown < skipped.size()) {
                lines.add("More were skipped, and --verbose names them.");
            }
        }
        List<String> counts =
                new ArrayList<>(List.of(counted(summary.files(), "file"), counted(summary.games(), "game")));
        Long valid = summary.valid();
        addIfAny(valid, "valid", counts);
        addIfAny(valid == null ? null : Math.max(0, summary.files() - valid - summary.failed()), "not valid", counts);
        addIfAny(summary.failed(), "unreadable", counts);
        addIfAny(valid == null ? summary.illegal() : 0, "illegal", counts);
        addIfAny(summary.unsettled(), "with doubts on the board", counts);
        addIfAny(summary.differing(), "counted otherwise than recorded", counts);
        addIfAny(summary.repaired(), "repaired", counts);
        addIfAny(summary.converted(), "converted", counts);
        addIfAny(summary.duplicates(), "left out as a duplicate", counts);
        addIfAny(summary.addedResults(), "given a result", counts);
        lines.add(String.join(", ", counts) + "." + (summary.complete() ? "" : " Not everything could be read."));
        if (out != null) {
            lines.add("The report is " + out.resolve(CleanJob.REPORT) + ".");
        }
        return lines;
    }

    private static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static void addIfAny(@Nullable Long count, String words, List<String> counts) {
        if (count != null && count > 0) {
            counts.add(String.format(Locale.ROOT, "%,d %s", count, words));
        }
    }
}
