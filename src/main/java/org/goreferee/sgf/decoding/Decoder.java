package org.goreferee.sgf.decoding;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.goreferee.Code;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.Detection;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Transcoder;
import org.goreferee.sgf.syntax.GameStarts;
import org.jspecify.annotations.Nullable;

/** Turns an SGF file into the text that the parser reads, and reports where its charset is not the one declared. */
public final class Decoder {

    /** Each can cost a guess, and this many take a few seconds. */
    private static final int MAX_LEGACY_GAMES = 100_000;

    private final byte[] bytes;
    private final SourceText raw;
    private final Findings findings;

    private Decoder(byte[] bytes, Findings findings) {
        this.bytes = bytes;
        this.findings = findings;
        raw = SourceText.of(bytes);
    }

    /** The text of a file, less any wrapper. A forced encoding overrules both CA and the look of the bytes. */
    public static SourceText decode(byte[] file, @Nullable Encoding forced, Findings findings) {
        Findings ofCharsets = new Findings();
        Decoder decoder = new Decoder(QuotedPrintable.undo(file, ofCharsets), ofCharsets);
        SourceText decoded = forced == null ? decoder.decode() : decoder.decodeAs(forced);
        Findings ofWrapper = new Findings();
        SourceText text = Wrappers.undo(decoded, ofWrapper);
        if (text == decoded) {
            findings.addAll(ofCharsets);
            return text;
        }
        // Unwrapping has shifted the text, so what was found before it is placed at the start of the game.
        int game = GameStarts.next(text, 0);
        findings.addAll(ofWrapper);
        ofCharsets
                .inFileOrder()
                .forEach(found ->
                        findings.add(found.code(), game, found.arguments().toArray(String[]::new)));
        return text;
    }

    /** Text that is decoded already, so that its CA no longer matters. */
    public static SourceText decode(String text, Findings findings) {
        return Wrappers.undo(SourceText.of(text.getBytes(StandardCharsets.UTF_8)), findings);
    }

    private SourceText decodeAs(Encoding forced) {
        if (!forced.extendsAscii()) {
            return Transcoder.decode(bytes, Objects.requireNonNull(Encoding.certainFor(bytes, forced)), findings);
        }
        Transcoder out = new Transcoder(bytes, findings);
        new EncodedGame(raw, raw.skipByteOrderMark(0), bytes.length).appendAs(forced, out);
        return out.finish(forced);
    }

    private SourceText decode() {
        Encoding wide = Encoding.ofWide(bytes);
        if (wide != null) {
            SourceText text = Transcoder.decode(bytes, wide, findings);
            if (!wide.hasMark(bytes)) {
                report(null, wide, 0);
            }
            return text;
        }
        int firstHigh = raw.skipAscii(0, bytes.length);
        if (firstHigh == bytes.length) {
            return decodeSevenBit();
        }
        if (!Encoding.UTF_8.fits(bytes, firstHigh, bytes.length)) {
            return decodeGameByGame();
        }
        CharsetLabel label = CharsetLabel.find(raw, 0, bytes.length);
        if (label != null || !Encoding.UTF_8.hasMark(bytes)) {
            report(label, Encoding.UTF_8, label == null ? firstHigh : label.offset());
        }
        return raw;
    }

    private SourceText decodeSevenBit() {
        Encoding escaped = Detection.ofEscapes(bytes);
        if (escaped == null) {
            return raw;
        }
        report(CharsetLabel.find(raw, 0, bytes.length), escaped, raw.find('\033', 0, bytes.length));
        return Transcoder.decode(bytes, escaped, findings);
    }

    /** A collection is often made by joining files, each in its own charset. */
    private SourceText decodeGameByGame() {
        Transcoder out = new Transcoder(bytes, findings);
        Encoding first = null;
        Encoding previous = null;
        int legacyGames = 0;
        int end;
        for (int start = 0; start < bytes.length; start = end) {
            end = endOfGame(start);
            int from = raw.skipByteOrderMark(start);
            int firstHigh = raw.skipAscii(from, end);
            if (firstHigh == end) {
                out.appendAscii(bytes, from, end);
                continue;
            }
            if (++legacyGames > MAX_LEGACY_GAMES) {
                throw new LimitExceeded(Limit.LEGACY_GAMES, MAX_LEGACY_GAMES);
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            EncodedGame game = new EncodedGame(raw, from, end);
            CharsetLabel label = CharsetLabel.find(raw, from, end);
            Encoding encoding = game.encoding(label == null ? null : label.encoding());
            // Offsets before the first byte outside ASCII only shift, so the finding goes no later than that.
            int place = out.offset() + Math.min(firstHigh, label == null ? end : label.offset()) - from;
            if (label == null && encoding.equals(Encoding.LATIN_1) && game.isPlainLatin1()) {
                findings.add(Code.CHARSET_DEFAULT, place);
            } else {
                report(label, encoding, place);
            }
            if (previous != null && !previous.equals(encoding)) {
                findings.add(Code.CHARSET_MIXED, place, encoding.name());
            }
            game.appendMixed(encoding, out, findings);
            first = first == null ? encoding : first;
            previous = encoding;
        }
        return out.finish(first == null ? Encoding.UTF_8 : first);
    }

    /** Parentheses are never second bytes, so the seam between two games shows before decoding. */
    private int endOfGame(int start) {
        for (int at = start; at < bytes.length; at++) {
            if (bytes[at] == ')') {
                int next = raw.skipBlanks(at + 1);
                if (raw.at(next) == '(' && GameStarts.opensRoot(raw, next)) {
                    return raw.skipByteOrderMark(next - 3) == next ? next - 3 : next;
                }
            }
        }
        return bytes.length;
    }

    private void report(@Nullable CharsetLabel label, Encoding used, int offset) {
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
}
