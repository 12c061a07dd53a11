package org.goreferee.encoding;

import java.util.List;
import java.util.stream.Stream;
import org.goreferee.sgf.syntax.Utf8Buffer;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Weighs what a game's text looks like in each charset against what its CA property claims. */
final class CharsetDetector {

    private static final int SAMPLE_BYTES = 2048;

    /** A label is believed unless another reading is better by this share and by this many bits. */
    private static final double LABEL_DISCOUNT = 0.8;

    private static final int LABEL_BITS = 10;

    /** The games of one file mostly share a charset. */
    private static final int NEIGHBOUR_BITS = 6;

    /** A sample this long that fits no modelled language goes to the general detector. */
    private static final int LONG_SAMPLE_BYTES = 48;

    private static final double POOR_BITS_PER_BYTE = 6;

    /** A charset, the language written in it, and how unlikely it is before any text is seen. */
    private record Candidate(Encoding encoding, Language language, int priorBits) {}

    private static final List<Candidate> CANDIDATES = List.of(
            new Candidate(Encoding.LATIN_1, Language.WESTERN, 0),
            new Candidate(Encoding.GBK, Language.SIMPLIFIED_CHINESE, 0),
            new Candidate(Encoding.EUC_KR, Language.KOREAN, 1),
            new Candidate(Encoding.SHIFT_JIS, Language.JAPANESE, 1),
            new Candidate(Encoding.BIG5, Language.TRADITIONAL_CHINESE, 2),
            new Candidate(Encoding.EUC_JP, Language.JAPANESE, 4),
            new Candidate(Encoding.WINDOWS_1251, Language.RUSSIAN, 4),
            new Candidate(Encoding.WINDOWS_1250, Language.CENTRAL_EUROPEAN, 4),
            new Candidate(Encoding.LATIN_2, Language.CENTRAL_EUROPEAN, 5),
            new Candidate(Encoding.KOI8_R, Language.RUSSIAN, 7));

    /** Zip tools on Windows write names in the DOS code page. */
    private static final List<Candidate> NAME_CANDIDATES = Stream.concat(
                    CANDIDATES.stream(),
                    Stream.of(
                            new Candidate(Encoding.DOS_WESTERN, Language.WESTERN, 1),
                            new Candidate(Encoding.DOS_CENTRAL_EUROPEAN, Language.CENTRAL_EUROPEAN, 5),
                            new Candidate(Encoding.DOS_CYRILLIC, Language.RUSSIAN, 4)))
            .toList();

    private CharsetDetector() {}

    /** The charset of the name of a file in an archive, given that of the name before. */
    static Encoding detectName(byte[] name, @Nullable Encoding neighbour) {
        return likeliest(sample(name, 0, name.length), NAME_CANDIDATES, null, neighbour);
    }

    /**
     * The charset of the values in a range that are not evidently UTF-8, or UTF-8 if there are none.
     *
     * @param declared what the game's CA names
     * @param neighbour the charset of the game before
     */
    static Encoding detect(byte[] bytes, int from, int to, @Nullable Encoding declared, @Nullable Encoding neighbour) {
        if (isCutUtf8(bytes, from, to, Encoding.UTF_8.equals(declared))) {
            return Encoding.UTF_8;
        }
        return likeliest(sample(bytes, from, to), CANDIDATES, declared, neighbour);
    }

    /** Servers cut names at a number of bytes, and downloads break off anywhere. A last accent in Latin-1 is neither. */
    private static boolean isCutUtf8(byte[] bytes, int from, int to, boolean declared) {
        boolean supported = declared;
        int end;
        for (int start = Utf8.skipAscii(bytes, from, to); start < to; start = Utf8.skipAscii(bytes, end, to)) {
            end = Transcoder.nextBracket(bytes, start, to);
            if (Utf8.isEvident(bytes, start, end)) {
                supported = true;
            } else if (!Utf8.isValid(bytes, start, end)
                    && !(Utf8.isCutShort(bytes, start, end) && (end == to || end - start > 2))) {
                return false;
            }
        }
        return supported;
    }

    private static Encoding likeliest(
            byte[] sample, List<Candidate> candidates, @Nullable Encoding declared, @Nullable Encoding neighbour) {
        if (sample.length == 0) {
            return Encoding.UTF_8;
        }
        Encoding best = Encoding.UTF_8;
        double leastCost = costAsUtf8(sample, Encoding.UTF_8.equals(declared));
        if (declared != null && !declared.equals(Encoding.UTF_8) && declared.extendsAscii()) {
            double cost = languageOf(declared).cost(new String(sample, declared.charset())) * LABEL_DISCOUNT;
            if (cost - LABEL_BITS < leastCost) {
                best = declared;
                leastCost = cost - LABEL_BITS;
            }
        }
        for (Candidate candidate : candidates) {
            Encoding encoding = candidate.encoding();
            int cost = candidate.language().cost(new String(sample, encoding.charset()))
                    + (encoding.equals(neighbour) ? -NEIGHBOUR_BITS : candidate.priorBits());
            if (cost < leastCost) {
                best = encoding;
                leastCost = cost;
            }
        }
        if (sample.length >= LONG_SAMPLE_BYTES && leastCost > POOR_BITS_PER_BYTE * sample.length) {
            Encoding other = detectOtherAlphabet(sample);
            if (other != null && Language.ANY.cost(new String(sample, other.charset())) < leastCost) {
                return other;
            }
        }
        return best;
    }

    /** UTF-8 is only a candidate if the sample has some: a lone accent is Latin-1, not a cut character. */
    private static double costAsUtf8(byte[] sample, boolean declared) {
        String text = new String(sample, Encoding.UTF_8.charset());
        if (text.chars().noneMatch(character -> character >= 0x80 && character != '\uFFFD')) {
            return Double.MAX_VALUE;
        }
        return declared ? Language.ANY.cost(text.replace("\uFFFD]", "]")) - LABEL_BITS : Language.ANY.cost(text) * 2;
    }

    private static Language languageOf(Encoding encoding) {
        for (Candidate candidate : CANDIDATES) {
            if (candidate.encoding().equals(encoding)) {
                return candidate.language();
            }
        }
        return Language.ANY;
    }

    /** Greek, Hebrew, Thai and the rarer Cyrillic charsets. */
    private static @Nullable Encoding detectOtherAlphabet(byte[] sample) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(sample);
        detector.dataEnd();
        String name = detector.getDetectedCharset();
        Encoding encoding = name == null ? null : Encoding.named(name);
        return encoding != null
                        && encoding.extendsAscii()
                        && languageOf(encoding).equals(Language.ANY)
                ? encoding
                : null;
    }

    /** The bytes outside ASCII with their neighbours, which hold second bytes and show the kind of word. */
    private static byte[] sample(byte[] bytes, int from, int to) {
        Utf8Buffer sample = new Utf8Buffer(64);
        int copied = from;
        int start = Utf8.skipAscii(bytes, from, to);
        while (start < to && sample.length() < SAMPLE_BYTES) {
            int end = Transcoder.nextBracket(bytes, start, to);
            if (!Utf8.isEvident(bytes, start, end)) {
                for (int at = start; at < end && sample.length() < SAMPLE_BYTES; at++) {
                    if (bytes[at] < 0) {
                        int upTo = Math.min(to, at + 3);
                        sample.append(bytes, Math.max(copied, at - 1), upTo);
                        copied = upTo;
                    }
                }
            }
            start = Utf8.skipAscii(bytes, end, to);
        }
        return sample.toByteArray();
    }
}
