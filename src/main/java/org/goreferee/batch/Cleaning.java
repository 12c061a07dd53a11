package org.goreferee.batch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.goreferee.Code;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.GameFile.Format;
import org.goreferee.api.Games;
import org.goreferee.api.Submission;
import org.goreferee.api.reply.DiagnosticReply;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.WireNames;
import org.goreferee.batch.BatchCleanLine.Action;
import org.goreferee.record.RecordFile;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;
import org.jspecify.annotations.Nullable;

/**
 * What cleaning makes of one file. It is written anew only where that mends something.
 *
 * @param text null if the file stays as it is
 */
record Cleaning(
        ValidateReply verdict, Action action, @Nullable SgfText text) {

    /** Faults of the game and not of its writing. A rewritten file would have them still. */
    private static final Set<String> FAULTS_OF_THE_GAME = Stream.of(
                    Code.NOT_GO,
                    Code.BOARD_UNSUPPORTED,
                    Code.INVALID_SIZE,
                    Code.UNKNOWN_RULES,
                    Code.RULES_UNSUPPORTED,
                    Code.RULES_DOUBTFUL,
                    Code.KOMI_DOUBTFUL,
                    Code.KOMI_CONTRADICTED,
                    Code.AMBIGUOUS_DATE,
                    Code.SPLIT_GAME_INFO,
                    Code.HANDICAP_MISMATCH,
                    Code.GAME_OVER,
                    Code.OUT_OF_TURN,
                    Code.PASS_NOT_ALLOWED,
                    Code.OFF_BOARD,
                    Code.OCCUPIED,
                    Code.SUICIDE,
                    Code.KO,
                    Code.SUPERKO)
            .map(Code::id)
            .collect(Collectors.toUnmodifiableSet());

    static Cleaning of(Submission submission, Games games) throws IOException {
        RecordFile file = games.file(submission);
        ValidateReply verdict = games.validate(file, submission);
        byte[] bytes = submission.bytes();
        if (file.gameCount() == 0) {
            return new Cleaning(verdict, Action.COPIED, null);
        }
        if (bytes == null || verdict.format() != Format.SGF) {
            return new Cleaning(verdict, Action.CONVERTED, SgfWriter.write(file));
        }
        // A forced charset brings no warning, but the next reader would not know of it.
        boolean needsCharset = submission.request().charset() != null && !isAscii(bytes);
        if (needsCharset || verdict.diagnostics().stream().anyMatch(Cleaning::isMendable)) {
            SgfText text = SgfWriter.write(file);
            if (!isSame(text, bytes)) {
                return new Cleaning(verdict, Action.REPAIRED, text);
            }
        }
        return new Cleaning(verdict, Action.UNCHANGED, null);
    }

    private static boolean isMendable(DiagnosticReply found) {
        return !found.severity().equals(WireNames.of(Severity.INFO)) && !FAULTS_OF_THE_GAME.contains(found.code());
    }

    private static boolean isAscii(byte[] bytes) {
        return IntStream.range(0, bytes.length).allMatch(at -> bytes[at] >= 0);
    }

    /** The writer keeps a value that it cannot read, so a file that has been cleaned may still have a warning. */
    private static boolean isSame(SgfText text, byte[] file) throws IOException {
        return IOUtils.contentEquals(
                text.reader(), new InputStreamReader(new ByteArrayInputStream(file), StandardCharsets.UTF_8));
    }
}
