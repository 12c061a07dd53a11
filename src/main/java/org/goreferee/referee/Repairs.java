package org.goreferee.referee;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.Validation;
import org.goreferee.record.RecordFile;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;
import org.jspecify.annotations.Nullable;

/** Decides whether an SGF file is worth writing anew. */
public final class Repairs {
    /** Faults of the game and not of its writing. A rewritten file would have them still. */
    private static final Set<Code> FAULTS_OF_THE_GAME = EnumSet.of(
            Code.CHARSET_GUESSED_EARLIER,
            Code.EARLIER_LOSS,
            Code.EARLIER_WARNING,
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
            Code.SUPERKO);

    private Repairs() {}

    /** The clean text of a file, or null if that would mend nothing. */
    public static @Nullable SgfText of(RecordFile file, byte[] bytes, boolean charsetForced, Validation validation) {
        // A forced charset brings no warning, but the next reader would not know of it.
        boolean needsCharset = charsetForced && !isAscii(bytes);
        if (!needsCharset && validation.diagnostics().stream().noneMatch(Repairs::isMendable)) {
            return null;
        }
        SgfText text = SgfWriter.write(file);
        return isSame(text, bytes) ? null : text;
    }

    private static boolean isMendable(Diagnostic found) {
        return found.severity() != Severity.INFO && !FAULTS_OF_THE_GAME.contains(found.code());
    }

    private static boolean isAscii(byte[] bytes) {
        return IntStream.range(0, bytes.length).allMatch(at -> bytes[at] >= 0);
    }

    /** The writer keeps a value that it cannot read, so a file that has been cleaned may still have a warning. */
    private static boolean isSame(SgfText text, byte[] file) {
        try {
            return IOUtils.contentEquals(
                    text.reader(), new InputStreamReader(new ByteArrayInputStream(file), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
