package org.goreferee.encoding;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.StructuralEncodingRules;
import org.jspecify.annotations.Nullable;

/** What Apache Tika makes of bytes that name no charset. */
public final class Detection {

    /** More text than this makes a guess slower, and no better. */
    public static final int MAX_SAMPLE_BYTES = 4096;

    private Detection() {}

    /**
     * The likeliest encoding that extends ASCII.
     *
     * @param sample only the names and comments that hold other bytes than ASCII: moves would drown them out
     */
    public static Encoding guess(byte[] sample) {
        return Model.DETECTOR.detect(sample).stream()
                .map(result -> encodingOf(result.getCharset()))
                .filter(Encoding::extendsAscii)
                .findFirst()
                .orElse(Encoding.LATIN_1);
    }

    /** The encoding of seven-bit mail that switches to East Asian characters by an escape sequence, or null. */
    public static @Nullable Encoding ofEscapes(byte[] ascii) {
        if (!new String(ascii, StandardCharsets.ISO_8859_1).contains("\033$")) {
            return null;
        }
        Charset charset = StructuralEncodingRules.detectIso2022(ascii);
        return charset == null ? null : encodingOf(charset);
    }

    /** Whether a range is UTF-8 with a character of three bytes or more. Pairs alone are often legacy text by chance. */
    public static boolean isSurelyUtf8(byte[] bytes, int from, int to) {
        return StructuralEncodingRules.hasWideUtf8Sequence(bytes, from, to - from)
                && Encoding.UTF_8.fits(bytes, from, to);
    }

    /** Tika knows all of Big5 by the name of its Hong Kong extension. */
    private static Encoding encodingOf(Charset charset) {
        return charset.name().startsWith("Big5")
                ? Encoding.BIG5
                : Objects.requireNonNull(Encoding.named(charset.name()));
    }

    /** Loaded for the first guess, which most services and commands never make. */
    private static final class Model {
        static final MojibusterEncodingDetector DETECTOR = load();

        private Model() {}

        private static MojibusterEncodingDetector load() {
            try {
                return new MojibusterEncodingDetector();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
