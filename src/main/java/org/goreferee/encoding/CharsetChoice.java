package org.goreferee.encoding;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.StructuralEncodingRules;
import org.goreferee.encoding.Runs.Run;
import org.jspecify.annotations.Nullable;

/** Which charset some bytes are read in, and why. This is the one place that decides it, for every format and for file names. */
public record CharsetChoice(Encoding encoding, Evidence evidence) {
    /** More text than this makes a guess slower, and no better. */
    private static final int MAX_SAMPLE_BYTES = 4096;

    private static final int MAX_SAMPLE_RUNS = 500;

    /** How much of a word before its first accent is shown to the detector. */
    private static final int MAX_CONTEXT_BYTES = 32;

    /** A long file may have a few broken values, so a guess still fits if one run in so many does not. */
    private static final int RUNS_PER_FAULT = 10;

    /** No Western word has four accented letters in a row. */
    private static final Pattern NOT_WESTERN = Pattern.compile("[\\x80-\\xFF]{4}");

    /** Why a charset was chosen, from the strongest reason to the weakest. */
    public enum Evidence {
        /** The caller named it. */
        NAMED,
        /** The bytes show it: by a byte order mark, as well-formed Unicode, or by the escapes of ISO 2022. */
        BYTES,
        /** The file names it, and it fits the bytes. */
        LABEL,
        /** The text reads as Western in Latin-1, which is the default of SGF. */
        DEFAULT,
        /** Apache Tika holds it likeliest, of those that fit. */
        GUESS
    }

    /**
     * Chooses by the first evidence that there is.
     *
     * @param named what the caller says, which overrules everything
     * @param label what the file says
     */
    public static CharsetChoice of(Runs text, @Nullable Encoding named, @Nullable Encoding label) {
        CharsetChoice evident = evident(text.bytes(), named);
        if (evident != null) {
            return evident;
        }
        String sample = sample(text);
        // Any bytes fit Latin-1, and editors write that label without looking at the text.
        boolean isBlind =
                Encoding.LATIN_1.equals(label) && NOT_WESTERN.matcher(sample).find();
        if (label != null && label.extendsAscii() && !isBlind && fits(label, text, false)) {
            return new CharsetChoice(label, Evidence.LABEL);
        }
        return fits(Encoding.UTF_8, text, false)
                ? new CharsetChoice(Encoding.UTF_8, Evidence.BYTES)
                : guess(text, sample);
    }

    /** The choice for a whole file, if it needs neither a label nor a guess; otherwise null. */
    public static @Nullable CharsetChoice evident(byte[] file, @Nullable Encoding named) {
        // The names UTF-16 and Unicode leave the byte order open.
        Encoding wide = named == null || named.equals(Encoding.UTF_16LE) ? Encoding.ofWide(file) : null;
        if (named != null) {
            return new CharsetChoice(wide != null ? wide : named, Evidence.NAMED);
        }
        if (wide != null) {
            return new CharsetChoice(wide, Evidence.BYTES);
        }
        int firstHigh = SourceText.of(file).skipAscii(0, file.length);
        if (firstHigh == file.length && new String(file, StandardCharsets.ISO_8859_1).contains("\033$")) {
            Charset escaped = StructuralEncodingRules.detectIso2022(file);
            return new CharsetChoice(escaped == null ? Encoding.UTF_8 : encodingOf(escaped), Evidence.BYTES);
        }
        return firstHigh == file.length || Encoding.UTF_8.fits(file, firstHigh, file.length)
                ? new CharsetChoice(Encoding.UTF_8, Evidence.BYTES)
                : null;
    }

    /** Whether the choice may be wrong, so that a clean file must say so. */
    public boolean isUncertain() {
        return evidence == Evidence.DEFAULT || evidence == Evidence.GUESS;
    }

    private static CharsetChoice guess(Runs text, String sample) {
        byte[] bytes = sample.getBytes(StandardCharsets.ISO_8859_1);
        int[] accents =
                sample.chars().filter(letter -> letter >= 0x80).distinct().toArray();
        // One accented letter gives the detector nothing to go by. If no guess fits, IBM437 at least keeps every byte.
        Encoding guess = accents.length == 1 && Character.isLetter(accents[0])
                ? Encoding.LATIN_1
                : Stream.concat(
                                Detector.MODEL.detect(bytes).stream().map(found -> encodingOf(found.getCharset())),
                                Stream.of(Encoding.LATIN_1))
                        .filter(candidate -> candidate.extendsAscii() && fits(candidate, text, true))
                        .findFirst()
                        .orElseGet(() -> Encoding.of("IBM437", "IBM437"));
        if (!sample.equals(new String(bytes, guess.charset()))) {
            return new CharsetChoice(guess, Evidence.GUESS);
        }
        return new CharsetChoice(
                Encoding.LATIN_1, NOT_WESTERN.matcher(sample).find() ? Evidence.GUESS : Evidence.DEFAULT);
    }

    /** A run may be cut inside its last character, as long as some character of the text is whole. */
    private static boolean fits(Encoding encoding, Runs text, boolean allowsFaults) {
        int whole = 0;
        int faults = 0;
        for (Run run : text) {
            if (encoding.equals(Encoding.UTF_8) || !text.isUtf8(run)) {
                int end = encoding.endOfWholeCharacters(text.bytes(), run.start(), run.end());
                whole += end > run.start() ? 1 : 0;
                faults += end < 0 ? 1 : 0;
            }
        }
        return whole > 0 && faults <= (allowsFaults ? whole / RUNS_PER_FAULT : 0);
    }

    /**
     * The text that is not UTF-8, with one character for each byte. Moves would drown it out. Each run stands only once,
     * because problems repeat a few words, and the detector gives up on repetition.
     */
    private static String sample(Runs text) {
        SourceText raw = SourceText.of(text.bytes());
        String runs = text.stream()
                .filter(run -> !text.isUtf8(run))
                .limit(MAX_SAMPLE_RUNS)
                .map(run ->
                        raw.latin1(startOfWords(raw, run.start()), Math.min(run.end(), run.start() + MAX_SAMPLE_BYTES)))
                .distinct()
                .collect(Collectors.joining(" ", "", " "));
        return runs.substring(0, Math.min(runs.length(), MAX_SAMPLE_BYTES));
    }

    private static int startOfWords(SourceText raw, int accent) {
        int start = accent;
        while (start > accent - MAX_CONTEXT_BYTES && isPartOfWords(raw.at(start - 1))) {
            start--;
        }
        return start;
    }

    private static boolean isPartOfWords(byte value) {
        return value == ' ' || (value > 0 && Character.isLetterOrDigit(value));
    }

    /** Tika knows all of Big5 by the name of its Hong Kong extension. */
    private static Encoding encodingOf(Charset charset) {
        return Objects.requireNonNull(Encoding.named(charset.name().startsWith("Big5") ? "Big5" : charset.name()));
    }

    /** Loaded for the first guess, which most services and commands never make. */
    private static final class Detector {
        static final MojibusterEncodingDetector MODEL = load();

        private Detector() {}

        private static MojibusterEncodingDetector load() {
            try {
                return new MojibusterEncodingDetector();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
