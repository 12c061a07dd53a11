package org.goreferee.encoding;

import java.nio.charset.StandardCharsets;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.SourceText;
import org.jspecify.annotations.Nullable;

/** Chooses the charset of each game: by a byte order mark, by the bytes themselves, and by CA, which may lie. */
public final class Decoder {

    private static final int LONGEST_LABEL = 40;
    private static final int WIDE_SAMPLE_BYTES = 4096;

    /** The value of a CA property, and its offset. */
    private record Label(String text, int offset, @Nullable Encoding encoding) {}

    private final byte[] bytes;
    private final SourceText raw;
    private final Findings findings;

    private Decoder(byte[] bytes, Findings findings) {
        this.bytes = bytes;
        this.findings = findings;
        raw = new SourceText(bytes, bytes.length, Encoding.UTF_8.name());
    }

    /** The text of a file, less any wrapper. A forced encoding overrules both CA and the look of the bytes. */
    public static SourceText decode(byte[] file, @Nullable Encoding forced, Findings findings) {
        Decoder decoder = new Decoder(QuotedPrintable.undo(file, findings), findings);
        return Wrappers.undo(forced == null ? decoder.decode() : decoder.decodeAs(forced), findings);
    }

    /** Text that is decoded already, so that its CA no longer matters. */
    public static SourceText decode(String text, Findings findings) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return Wrappers.undo(new SourceText(bytes, bytes.length, Encoding.UTF_8.name()), findings);
    }

    /** UTF-16 or UTF-32, by the byte order mark or else by where the zero bytes fall; null for anything else. */
    public static @Nullable Encoding wideEncoding(byte[] bytes) {
        if (bytes.length < 4) {
            return null;
        }
        int first = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        int second = (bytes[2] & 0xFF) << 8 | (bytes[3] & 0xFF);
        if (second == 0 && (first == 0xFFFE || first == '(' << 8)) {
            return Encoding.UTF_32LE;
        }
        if (first == 0 && (second == 0xFEFF || second == '(')) {
            return Encoding.UTF_32BE;
        }
        if (first == 0xFFFE || first == 0xFEFF) {
            return first == 0xFFFE ? Encoding.UTF_16LE : Encoding.UTF_16BE;
        }
        return bytes[0] == '(' && bytes[1] != 0 ? null : unmarkedUtf16(bytes);
    }

    private static @Nullable Encoding unmarkedUtf16(byte[] bytes) {
        for (int at = 0; at + 3 < Math.min(bytes.length, WIDE_SAMPLE_BYTES); at += 2) {
            if (bytes[at] > 0 && bytes[at + 1] == 0 && bytes[at + 2] == '[' && bytes[at + 3] == 0) {
                return Encoding.UTF_16LE;
            }
            if (bytes[at] == 0 && bytes[at + 1] > 0 && bytes[at + 2] == 0 && bytes[at + 3] == '[') {
                return Encoding.UTF_16BE;
            }
        }
        return null;
    }

    private SourceText decodeAs(Encoding forced) {
        if (!forced.extendsAscii()) {
            Encoding wide = wideEncoding(bytes);
            return decodeWhole(wide != null && forced.equals(Encoding.UTF_16LE) ? wide : forced);
        }
        Transcoder transcoder = new Transcoder(bytes, findings);
        transcoder.appendValues(afterByteOrderMark(0), bytes.length, forced, false);
        return transcoder.finish(forced);
    }

    private SourceText decodeWhole(Encoding encoding) {
        Transcoder transcoder = new Transcoder(bytes, findings);
        transcoder.appendWhole(0, encoding);
        return transcoder.finish(encoding);
    }

    private SourceText decode() {
        Encoding wide = wideEncoding(bytes);
        if (wide != null) {
            SourceText text = decodeWhole(wide);
            boolean marked = bytes[0] < 0 || (bytes[2] == (byte) 0xFE && bytes[3] == (byte) 0xFF);
            if (!marked) {
                findings.add(Code.CHARSET_GUESSED, 0, wide.name());
            }
            return text;
        }
        int firstHigh = Utf8.skipAscii(bytes, 0, bytes.length);
        if (firstHigh == bytes.length) {
            return decodeSevenBit();
        }
        if (Utf8.isValid(bytes, firstHigh, bytes.length)) {
            Label label = label(0, bytes.length);
            if (firstHigh == 0 && afterByteOrderMark(0) > 0 && label == null) {
                return raw;
            }
            if (!isUtf8ByAccident(0, bytes.length, label)) {
                report(label, Encoding.UTF_8, label == null ? firstHigh : label.offset());
                return raw;
            }
        }
        return decodeGameByGame();
    }

    /** Japanese mail switches to its own characters by an escape sequence. */
    private SourceText decodeSevenBit() {
        int escape = Utf8.firstEscape(bytes);
        if (raw.at(escape + 1) != '$' || (raw.at(escape + 2) != 'B' && raw.at(escape + 2) != '@')) {
            return raw;
        }
        report(label(0, bytes.length), Encoding.ISO_2022_JP, escape);
        return decodeWhole(Encoding.ISO_2022_JP);
    }

    /** A short name in a two-byte charset can happen to be well-formed UTF-8. */
    private boolean isUtf8ByAccident(int from, int to, @Nullable Label label) {
        Encoding declared = label == null ? null : label.encoding();
        if (label == null) {
            return !Utf8.isEvident(bytes, from, to) && Utf8.hasStraySign(bytes, from, to);
        }
        return declared != null
                && (declared.hidesBrackets() || declared.equals(Encoding.EUC_KR) || declared.equals(Encoding.EUC_JP))
                && !Utf8.isEvident(bytes, from, to);
    }

    /** A collection is often made by joining files, each in its own charset. */
    private SourceText decodeGameByGame() {
        Transcoder transcoder = new Transcoder(bytes, findings);
        Encoding first = null;
        Encoding previous = null;
        int end;
        for (int start = 0; start < bytes.length; start = end) {
            end = endOfGame(start);
            int from = afterByteOrderMark(start);
            int firstHigh = Utf8.skipAscii(bytes, from, end);
            if (firstHigh == end) {
                transcoder.appendValues(from, end, Encoding.UTF_8, false);
                continue;
            }
            Label label = label(from, end);
            Encoding encoding = Utf8.isValid(bytes, firstHigh, end) && !isUtf8ByAccident(from, end, label)
                    ? Encoding.UTF_8
                    : CharsetDetector.detect(bytes, from, end, label == null ? null : label.encoding(), previous);
            // Offsets before the first byte outside ASCII only shift, so the finding goes no later than that.
            int place = transcoder.offset() + Math.min(firstHigh, label == null ? end : label.offset()) - from;
            report(label, encoding, place);
            if (previous != null && !previous.equals(encoding)) {
                findings.add(Code.CHARSET_MIXED, place, encoding.name());
            }
            transcoder.appendValues(from, end, encoding, true);
            first = first == null ? encoding : first;
            previous = encoding;
        }
        return transcoder.finish(first == null ? Encoding.UTF_8 : first);
    }

    /** Parentheses are never second bytes, so the seam between two games shows before decoding. */
    private int endOfGame(int start) {
        for (int at = start; at < bytes.length; at++) {
            if (bytes[at] == ')') {
                int next = raw.skipBlanks(at + 1);
                if (raw.at(next) == '(' && GameStarts.opensRoot(raw, next)) {
                    return afterByteOrderMark(next - 3) == next ? next - 3 : next;
                }
            }
        }
        return bytes.length;
    }

    private int afterByteOrderMark(int at) {
        return raw.at(at) == (byte) 0xEF && raw.at(at + 1) == (byte) 0xBB && raw.at(at + 2) == (byte) 0xBF
                ? at + 3
                : at;
    }

    private void report(@Nullable Label label, Encoding used, int offset) {
        if (label == null) {
            if (used.equals(Encoding.UTF_8)) {
                findings.add(Code.CHARSET_UNDECLARED, offset);
            } else {
                findings.add(Code.CHARSET_GUESSED, offset, used.name());
            }
        } else if (!used.equals(label.encoding())) {
            Code code = label.encoding() == null ? Code.CHARSET_UNKNOWN : Code.CHARSET_MISMATCH;
            findings.add(code, offset, label.text(), used.name());
        }
    }

    private boolean startsProperty(int at) {
        int before = at - 1;
        while (raw.at(before) > 0 && raw.at(before) <= ' ') {
            before--;
        }
        return "(;]".indexOf(raw.at(before)) >= 0;
    }

    private @Nullable Label label(int from, int to) {
        for (int at = from + 1; at + 3 < to; at++) {
            if (bytes[at] == 'C' && bytes[at + 1] == 'A' && startsProperty(at)) {
                int open = raw.skipBlanks(at + 2);
                int close = Transcoder.nextBracket(bytes, open, Math.min(to, open + LONGEST_LABEL));
                if (raw.at(open) == '[' && raw.at(close) == ']' && raw.at(close - 1) != '\\') {
                    String text = raw.latin1(open + 1, close).strip();
                    return text.isEmpty() ? null : new Label(text, at, Encoding.named(text));
                }
            }
        }
        return null;
    }
}
