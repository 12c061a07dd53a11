package org.goreferee.encoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HashMap;
import java.util.Map;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.Identifiers;
import org.goreferee.sgf.syntax.SourceText;
import org.goreferee.sgf.syntax.Utf8Buffer;

/** Rewrites a file as UTF-8, value by value, so that a broken character never swallows the bracket after it. */
final class Transcoder {

    private final byte[] bytes;
    private final SourceText raw;
    private final Findings findings;
    private final Utf8Buffer out;
    private final CharBuffer characters = CharBuffer.allocate(1024);
    private final Map<Encoding, CharsetDecoder> decoders = new HashMap<>();
    private boolean reportedInValue;

    Transcoder(byte[] bytes, Findings findings) {
        this.bytes = bytes;
        this.findings = findings;
        raw = new SourceText(bytes, bytes.length, "");
        out = new Utf8Buffer(0);
    }

    static int nextBracket(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != ']') {
            at++;
        }
        return at;
    }

    /** How much has been written, which is the offset that findings refer to. */
    int offset() {
        return out.length();
    }

    SourceText finish(Encoding encoding) {
        return out.toSourceText(encoding.name());
    }

    /** For a charset in which the syntax cannot be seen before decoding. */
    void appendWhole(int from, Encoding encoding) {
        out.reserve(bytes.length / 2);
        decode(bytes, from, bytes.length, encoding);
    }

    /**
     * Appends a range in a charset that extends ASCII.
     *
     * @param mayMix whether values that are evidently UTF-8 are read so, as when an editor has added to an older file
     */
    void appendValues(int from, int to, Encoding encoding, boolean mayMix) {
        boolean mixes = mayMix && !encoding.equals(Encoding.UTF_8);
        boolean hidesBrackets = encoding.hidesBrackets();
        boolean reportedMix = false;
        out.reserve(bytes.length - from + growth(from, to, hidesBrackets || encoding.equals(Encoding.EUC_KR)));
        int at = from;
        while (at < to) {
            int start = Utf8.skipAscii(bytes, at, to);
            out.append(bytes, at, start);
            reportedInValue = false;
            at = nextBracket(bytes, start, to);
            if (mixes && Utf8.isEvident(bytes, start, at)) {
                if (!reportedMix) {
                    findings.add(Code.CHARSET_MIXED, offset(), Encoding.UTF_8.name());
                    reportedMix = true;
                }
                decode(bytes, start, at, Encoding.UTF_8);
            } else if (hidesBrackets) {
                at = appendDoubleByteValue(start, to, encoding);
            } else {
                decode(bytes, start, at, encoding);
            }
        }
    }

    /** Two bytes of a legacy charset become three, and one alone becomes at most three. */
    private int growth(int from, int to, boolean inPairs) {
        int high = 0;
        for (int at = from; at < to; at++) {
            high += bytes[at] < 0 ? 1 : 0;
        }
        return inPairs ? high / 2 : 2 * high;
    }

    /**
     * Most writers leave a second byte that looks like a bracket or a backslash alone, but those that follow FF[4] to
     * the letter escape it. Whether SGF goes on after the bracket tells the two apart.
     */
    private int appendDoubleByteValue(int from, int to, Encoding encoding) {
        int pending = from;
        int at = from;
        while (at < to && bytes[at] != ']') {
            if (!encoding.isLeadByte(bytes[at]) || at + 1 == to) {
                at++;
            } else if (bytes[at + 1] == ']' && propertyFollows(at + 2)) {
                // The writer cut the value in the middle of a character.
                at++;
            } else if (isEscapedSecondByte(at + 1, to)) {
                decode(bytes, pending, at, encoding);
                decode(new byte[] {bytes[at], bytes[at + 2]}, 0, 2, encoding);
                at += 3;
                pending = at;
            } else {
                at += 2;
            }
        }
        decode(bytes, pending, at, encoding);
        return at;
    }

    private boolean isEscapedSecondByte(int at, int to) {
        if (bytes[at] != '\\' || at + 1 >= to) {
            return false;
        }
        if (bytes[at + 1] == ']') {
            return !valueCanEndBefore(at + 2);
        }
        return bytes[at + 1] == '\\' && raw.at(at + 2) == ']' && valueCanEndBefore(at + 3);
    }

    private boolean propertyFollows(int from) {
        int at = skipAsciiBlanks(from);
        return (raw.at(at) >= 'A'
                        && raw.at(at) <= 'Z'
                        && Identifiers.propertyAt(raw, at).isStandard())
                || GameStarts.startsMove(raw, at);
    }

    private boolean valueCanEndBefore(int from) {
        int at = skipAsciiBlanks(from);
        byte next = raw.at(at);
        while (raw.at(at) >= 'A' && raw.at(at) <= 'Z') {
            at++;
        }
        return at == bytes.length || ";()".indexOf(next) >= 0 || raw.at(at) == '[' || propertyFollows(from);
    }

    private int skipAsciiBlanks(int from) {
        int at = from;
        while (at < bytes.length && bytes[at] >= 0 && bytes[at] <= ' ') {
            at++;
        }
        return at;
    }

    private void decode(byte[] source, int from, int to, Encoding encoding) {
        CharsetDecoder decoder = decoders.computeIfAbsent(
                        encoding, key -> key.charset().newDecoder())
                .reset();
        ByteBuffer input = ByteBuffer.wrap(source, from, to - from);
        while (input.hasRemaining()) {
            CoderResult result = decoder.decode(input, characters.clear(), true);
            out.append(characters.flip().toString());
            if (result.isError()) {
                if (!reportedInValue) {
                    findings.add(Code.INVALID_BYTES, offset(), encoding.name());
                    reportedInValue = true;
                }
                out.append("\uFFFD");
                input.position(input.position() + result.length());
            }
        }
    }
}
