package org.goreferee.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.goreferee.Color;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.Verdict.NoResult;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.CountReply;
import org.goreferee.api.reply.DiagnosticReply;
import org.goreferee.api.reply.OpinionReply;
import org.goreferee.api.reply.ReplayReply;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.reply.ViolationReply;
import org.goreferee.api.request.WireNames;
import org.goreferee.batch.BatchCleanLine;
import org.goreferee.batch.BatchLine;
import org.goreferee.batch.BatchOutput.LineFormat;
import org.goreferee.batch.BatchScoreLine;
import org.goreferee.batch.BatchValidateLine;
import org.jspecify.annotations.Nullable;

/** The lines of a batch as a compiler would print them, so that editors and CI lead to the place. */
record TextLines(boolean verbose) implements LineFormat {

    @Override
    public void write(BatchLine line, OutputStream out) throws IOException {
        for (String text : textOf(line)) {
            out.write((Terminal.plain(text) + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    private List<String> textOf(BatchLine line) {
        String name = String.valueOf(line.name());
        Problem problem = line.problem();
        if (problem != null) {
            return List.of(fault(name, problem.line(), problem.column(), Severity.ERROR, problem.detail(), null));
        }
        if (line instanceof BatchValidateLine validated && validated.reply() != null) {
            return faults(name, validated.reply(), verbose ? Severity.INFO : Severity.WARNING);
        }
        if (line instanceof BatchScoreLine scored && scored.reply() != null) {
            return score(name, scored.game(), scored.reply());
        }
        return line instanceof BatchCleanLine cleaned ? cleaning(name, cleaned) : List.of();
    }

    private List<String> cleaning(String name, BatchCleanLine line) {
        List<String> lines = new ArrayList<>();
        ValidateReply reply = line.reply();
        if (reply != null) {
            // Under --strict a warning makes a file invalid, so an invalid file shows its warnings too.
            lines.addAll(faults(name, reply, verbose || !reply.valid() ? Severity.WARNING : Severity.ERROR));
        }
        line.duplicates()
                .forEach(copy -> lines.add(label(name, copy.game(), reply) + ": duplicate of " + copy.keptName()
                        + (copy.keptGame() > 1 ? "#" + copy.keptGame() : "")));
        line.addedResults()
                .forEach(
                        added -> lines.add(label(name, added.game(), reply) + ": result " + added.result() + " added"));
        BatchCleanLine.Action action = line.action();
        boolean isMoved = line.path() != null && !name.equals(line.path());
        if (action != BatchCleanLine.Action.UNCHANGED || isMoved) {
            lines.add(name + ": " + WireNames.of(action) + (isMoved ? ", now " + line.path() : ""));
        }
        return lines;
    }

    private static String label(String name, int game, @Nullable ValidateReply file) {
        return file != null && file.games().size() > 1 ? name + "#" + game : name;
    }

    private List<String> score(String name, @Nullable Integer game, ScoreReply reply) {
        ReplayReply replay = reply.replay();
        CountReply count = reply.score();
        ScoreReply.NoResultReply noResult = reply.noResult();
        boolean isCounted = count != null
                && count.settled()
                && (noResult == null || !noResult.code().equals(NoResult.PLAYED_OUT.id()));
        // Where a sound count is no result, the warnings say what is wrong with the record.
        boolean isWithheld = isCounted && noResult != null;
        Severity least = verbose ? Severity.INFO : isWithheld ? Severity.WARNING : Severity.ERROR;
        List<String> lines = faults(name, replay.diagnostics(), least);
        for (ViolationReply foul : replay.violations()) {
            lines.add(fault(name, foul.line(), foul.column(), Severity.ERROR, foul.message(), foul.code()));
        }
        ReplayReply.RecordReply record = replay.record();
        List<String> notes = new ArrayList<>();
        if (count != null && !count.result().equals(replay.result())) {
            notes.add((isCounted ? "counted " : "estimated ") + count.result());
        }
        if (record != null && record.result() != null && !record.result().equals(replay.result())) {
            notes.add("recorded " + record.result());
        }
        String label = record != null && record.gameCount() > 1 ? name + "#" + game : name;
        String result = replay.result() == null ? "no result" : replay.result();
        String winner = replay.winner() == null
                ? ""
                : " " + StringUtils.capitalize(replay.winner().id()) + " wins.";
        String reason = noResult == null ? "" : "." + winner + " " + noResult.message();
        lines.add(label + ": " + result + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")") + reason);
        extras(reply).forEach(extra -> lines.add("  " + extra));
        return lines;
    }

    /** What {@code --include} asked for, as far as a person would read it. The rest is only in the JSON. */
    private static List<String> extras(ScoreReply reply) {
        List<String> lines = new ArrayList<>();
        if (reply.estimate() != null) {
            lines.add("estimate: " + lead(reply.estimate().lead()));
        }
        if (reply.leads() != null) {
            lines.add("leads: " + reply.leads().stream().map(TextLines::lead).collect(Collectors.joining(" ")));
        }
        if (reply.groups() != null) {
            reply.groups()
                    .forEach(group ->
                            lines.add(stones(group.color(), group.stones()) + group.status() + ". " + group.message()));
        }
        OpinionReply opinion = reply.opinion();
        if (opinion != null) {
            lines.add("opinion: " + opinion.given() + " with the given dead stones, " + opinion.ours() + " with ours");
            opinion.groups().forEach(group -> lines.add(stones(group.color(), group.stones()) + group.message()));
        }
        return lines;
    }

    private static String lead(BigDecimal ofBlack) {
        return ofBlack.signum() == 0
                ? "0"
                : (ofBlack.signum() > 0 ? "B+" : "W+") + ofBlack.abs().toPlainString();
    }

    private static String stones(Color color, List<String> stones) {
        return color.id() + " " + stones.get(0) + (stones.size() > 1 ? " and " + (stones.size() - 1) + " more" : "")
                + ": ";
    }

    private static List<String> faults(String name, ValidateReply reply, Severity least) {
        List<String> lines = faults(name, reply.diagnostics(), least);
        for (Map.Entry<String, Integer> omitted : reply.omitted().entrySet()) {
            reply.diagnostics().stream()
                    .filter(listed -> listed.code().equals(omitted.getKey()) && isAtLeast(listed, least))
                    .findFirst()
                    .ifPresent(listed -> lines.add(fault(
                            name,
                            null,
                            null,
                            severityOf(listed),
                            omitted.getValue() + " more of this kind.",
                            listed.code())));
        }
        return lines;
    }

    private static List<String> faults(String name, List<DiagnosticReply> diagnostics, Severity least) {
        List<String> lines = new ArrayList<>();
        for (DiagnosticReply found : diagnostics) {
            if (isAtLeast(found, least)) {
                lines.add(fault(name, found.line(), found.column(), severityOf(found), found.message(), found.code()));
            }
        }
        return lines;
    }

    private static boolean isAtLeast(DiagnosticReply found, Severity least) {
        return severityOf(found).compareTo(least) <= 0;
    }

    private static Severity severityOf(DiagnosticReply found) {
        return Severity.valueOf(found.severity().toUpperCase(Locale.ROOT));
    }

    private static String fault(
            String name,
            @Nullable Integer line,
            @Nullable Integer column,
            Severity severity,
            String message,
            @Nullable String code) {
        String place = line == null ? name : name + ":" + line + ":" + column;
        return place + ": " + WireNames.of(severity) + ": " + message + (code == null ? "" : " [" + code + "]");
    }
}
