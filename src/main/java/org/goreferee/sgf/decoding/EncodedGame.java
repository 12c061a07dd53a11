package org.goreferee.sgf.decoding;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goreferee.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.Detection;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Transcoder;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a game in a charset that extends ASCII. They are judged and decoded value by value, so that a name that
 * a server has cut inside a character never swallows the bracket after it.
 */
final class EncodedGame {

    /** How much of a value before its first accent is shown to the detector. */
    private static final int MAX_CONTEXT_BYTES = 32;

    private static final int MAX_SAMPLE_VALUES = 500;

    /** No Western word has four accented letters in a row. */
    private static final Pattern NOT_WESTERN = Pattern.compile("[\\x80-\\xFF]{4}");

    /** A value from its first byte outside ASCII to its closing bracket. */
    private record Stretch(int start, int end) {}

    private final SourceText raw;
    private final byte[] bytes;
    private final int from;
    private final int to;
    private final SecondBytes secondBytes;

    EncodedGame(SourceText raw, int from, int to) {
        this.raw = raw;
        this.from = from;
        this.to = to;
        bytes = raw.bytes();
        secondBytes = new SecondBytes(raw, to);
    }

    /** UTF-8 if the bytes are that, else what CA declares if it fits them, else UTF-8 with cut names, else a guess. */
    Encoding encoding(@Nullable Encoding declared) {
        if (stretches().allMatch(stretch -> Encoding.UTF_8.fits(bytes, stretch.start(), stretch.end()))) {
            return Encoding.UTF_8;
        }
        String asLatin1 = sample();
        // Any bytes are Latin-1, and editors write that default of FF[4] without looking at the text.
        boolean isBlindDefault = Encoding.LATIN_1.equals(declared)
                && NOT_WESTERN.matcher(asLatin1).find();
        if (declared != null && declared.extendsAscii() && !isBlindDefault && fits(declared, legacyStretches())) {
            return declared;
        }
        if (fits(Encoding.UTF_8, stretches())) {
            return Encoding.UTF_8;
        }
        return guessOrDefault(asLatin1);
    }

    /** A game without CA is Latin-1 by FF[4]. One accented letter, or a guess that reads the same, is no objection. */
    private static Encoding guessOrDefault(String asLatin1) {
        int[] accents =
                asLatin1.chars().filter(letter -> letter >= 0x80).distinct().toArray();
        if (accents.length == 1 && Character.isLetter(accents[0])) {
            return Encoding.LATIN_1;
        }
        byte[] sample = asLatin1.getBytes(StandardCharsets.ISO_8859_1);
        Encoding guess = Detection.guess(sample);
        return asLatin1.equals(new String(sample, guess.charset())) ? Encoding.LATIN_1 : guess;
    }

    /** Whether the text looks Western, and has none of the characters that Windows added, such as curly quotes. */
    boolean isPlainLatin1() {
        return IntStream.range(from, to).noneMatch(at -> bytes[at] < (byte) 0xA0)
                && !NOT_WESTERN.matcher(sample()).find();
    }

    /** Decodes every value in one encoding. */
    void appendAs(Encoding encoding, Transcoder out) {
        int at = copyAscii(from, out);
        while (at < to) {
            at = copyAscii(appendValue(at, encoding, out), out);
        }
    }

    /** Decodes the values in an encoding, but for those that an editor has since added in UTF-8. */
    void appendMixed(Encoding encoding, Transcoder out, Findings findings) {
        boolean reported = encoding.equals(Encoding.UTF_8);
        int at = copyAscii(from, out);
        while (at < to) {
            boolean added = Detection.isSurelyUtf8(bytes, at, raw.find(']', at, to));
            if (added && !reported) {
                findings.add(Code.CHARSET_MIXED, out.offset(), Encoding.UTF_8.name());
                reported = true;
            }
            at = copyAscii(appendValue(at, added ? Encoding.UTF_8 : encoding, out), out);
        }
    }

    private int copyAscii(int start, Transcoder out) {
        int end = raw.skipAscii(start, to);
        out.appendAscii(bytes, start, end);
        return end;
    }

    private int appendValue(int start, Encoding encoding, Transcoder out) {
        if (encoding.hidesBrackets()) {
            return secondBytes.appendValue(start, encoding, out);
        }
        int end = raw.find(']', start, to);
        out.append(bytes, start, end, encoding);
        return end;
    }

    /** A value may be cut inside its last character, as long as some character is whole. */
    private boolean fits(Encoding encoding, Stream<Stretch> stretches) {
        boolean anyWhole = false;
        for (Stretch stretch : (Iterable<Stretch>) stretches::iterator) {
            int end = encoding.endOfWholeCharacters(bytes, stretch.start(), stretch.end());
            if (end < 0) {
                return false;
            }
            anyWhole |= end > stretch.start();
        }
        return anyWhole;
    }

    /** Each value once, a character for a byte: problems repeat a few words, and the detector gives up on repetition. */
    private String sample() {
        String values = legacyStretches()
                .limit(MAX_SAMPLE_VALUES)
                .map(stretch -> raw.latin1(
                        startOfValue(stretch), Math.min(stretch.end(), stretch.start() + Detection.MAX_SAMPLE_BYTES)))
                .distinct()
                .collect(Collectors.joining(" ", "", " "));
        return values.substring(0, Math.min(values.length(), Detection.MAX_SAMPLE_BYTES));
    }

    private int startOfValue(Stretch stretch) {
        int limit = Math.max(from, stretch.start() - MAX_CONTEXT_BYTES);
        int start = stretch.start();
        while (start > limit && bytes[start - 1] != '[' && bytes[start - 1] != ']') {
            start--;
        }
        return start;
    }

    private Stream<Stretch> legacyStretches() {
        return stretches().filter(stretch -> !Detection.isSurelyUtf8(bytes, stretch.start(), stretch.end()));
    }

    private Stream<Stretch> stretches() {
        return Stream.iterate(stretchFrom(from), stretch -> stretch.start() < to, last -> stretchFrom(last.end()));
    }

    private Stretch stretchFrom(int offset) {
        int start = raw.skipAscii(offset, to);
        return new Stretch(start, secondBytes.likelyEndOfValue(start));
    }
}
