package org.goreferee.sgf.decoding;

import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.CharsetChoice.Evidence;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.Runs;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Utf8Buffer;
import org.jspecify.annotations.Nullable;

/**
 * A clean file is UTF-8, but if the charset of its source was a guess, its root says which, as in {@code GUESSED[GBK]}. So the
 * guess is still reported, and it can be undone: encoding the text in that charset gives back the bytes of the source.
 */
public final class GuessProperty {
    public static final String NAME = "GUESSED";

    /** Stands for Latin-1 where that was only the default of SGF, and no guess of the detector's. */
    private static final String DEFAULT = "default";

    private static final Pattern WRITTEN = Pattern.compile("(?<=[^\\\\]])" + NAME + "\\[([-\\w]{1,40})]");

    private GuessProperty() {}

    /** The value for a game that was decoded so; null if nothing was guessed. */
    public static @Nullable String valueOf(SourceText.@Nullable Part part) {
        if (part == null || !part.choice().isUncertain()) {
            return null;
        }
        return part.choice().evidence() == Evidence.DEFAULT
                ? DEFAULT
                : part.choice().encoding().name();
    }

    /** Reports the guess that a value names. Returns whether it names one. */
    public static boolean report(String value, int offset, Findings findings) {
        Encoding guess = encodingOf(value);
        if (guess != null && value.equals(DEFAULT)) {
            findings.add(Code.CHARSET_DEFAULT, offset);
        } else if (guess != null) {
            findings.add(Code.CHARSET_GUESSED_EARLIER, offset, guess.name());
        }
        return guess != null;
    }

    static boolean isIn(byte[] file) {
        String text = new String(file, StandardCharsets.ISO_8859_1);
        return text.contains(NAME) && WRITTEN.matcher(text).find() && Encoding.UTF_8.fits(file, 0, file.length);
    }

    /**
     * A clean game with the bytes of its source again, and without this property; null if it does not have it. A value that
     * the guessed charset cannot hold did not come from it, and stays UTF-8.
     */
    static byte @Nullable [] undo(byte[] game) {
        Matcher written = WRITTEN.matcher(new String(game, StandardCharsets.ISO_8859_1));
        Encoding guess = written.find() ? encodingOf(written.group(1)) : null;
        if (guess == null) {
            return null;
        }
        byte[] rest = written.replaceFirst("").getBytes(StandardCharsets.ISO_8859_1);
        CharsetEncoder encoder = guess.charset().newEncoder();
        Utf8Buffer source = new Utf8Buffer(rest.length);
        int copied = 0;
        for (Runs.Run run : Decoder.valuesOf(rest)) {
            String value = new String(rest, run.start(), run.end() - run.start(), StandardCharsets.UTF_8);
            if (encoder.canEncode(value)) {
                byte[] bytes = value.getBytes(guess.charset());
                source.append(rest, copied, run.start()).append(bytes, 0, bytes.length);
                copied = run.end();
            }
        }
        return source.append(rest, copied, rest.length).toByteArray();
    }

    private static @Nullable Encoding encodingOf(String value) {
        Encoding encoding = Encoding.named(value.equals(DEFAULT) ? "ISO-8859-1" : value);
        return encoding != null && encoding.charset().canEncode() ? encoding : null;
    }
}
