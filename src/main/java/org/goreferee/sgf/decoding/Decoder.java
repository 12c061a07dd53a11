package org.goreferee.sgf.decoding;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.goreferee.Code;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.CharsetChoice;
import org.goreferee.encoding.CharsetChoice.Evidence;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.Runs;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Transcoder;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.Parser;
import org.jspecify.annotations.Nullable;

/** Turns an SGF file into the text that the parser reads, and reports where its charset is not the one that CA names. */
public final class Decoder {
    /** Each can cost a guess, and this many take a few seconds. */
    public static final int MAX_LEGACY_GAMES = 100_000;

    private static final int MARK_BYTES = 3;

    private final byte[] file;
    private final @Nullable Encoding named;
    private final Findings findings;
    private int legacyGames;
    private @Nullable Encoding first;
    private @Nullable Encoding previous;

    private Decoder(byte[] file, @Nullable Encoding named, Findings findings) {
        this.file = file;
        this.named = named;
        this.findings = findings;
    }

    /** The text of a file, less any wrapper. A charset that the caller names overrules both CA and the look of the bytes. */
    public static SourceText decode(byte[] file, @Nullable Encoding named, int mostNodes, Findings findings) {
        Findings ofCharsets = new Findings();
        SourceText decoded = new Decoder(QuotedPrintable.undo(file, ofCharsets), named, ofCharsets).decode(mostNodes);
        SourceText text = Wrappers.undo(decoded, findings);
        if (text == decoded) {
            findings.addAll(ofCharsets);
            return text;
        }
        // Unwrapping has shifted the text, so what was found before it is placed at the start of the game.
        int game = GameStarts.next(text, 0);
        ofCharsets.inFileOrder().forEach(found -> findings.add(new Finding(found.code(), game, found.arguments())));
        return text.decodedLike(decoded, GameStarts.next(decoded, 0));
    }

    /** Text that is decoded already, so that its CA no longer matters. */
    public static SourceText decode(String text, Findings findings) {
        return Wrappers.undo(SourceText.of(text.getBytes(StandardCharsets.UTF_8)), findings);
    }

    static Runs valuesOf(byte[] sgf) {
        return new Runs(sgf, value -> value == ']');
    }

    private SourceText decode(int mostNodes) {
        CharsetChoice choice = CharsetChoice.evident(file, named);
        boolean undoesGuess =
                named != null && named.extendsAscii() && !named.equals(Encoding.UTF_8) && GuessProperty.isIn(file);
        if (choice == null || undoesGuess) {
            return decodeGameByGame(mostNodes);
        }
        Encoding encoding = choice.encoding();
        int firstHigh = SourceText.of(file).skipAscii(0, file.length);
        if (named == null && encoding.equals(Encoding.UTF_8)) {
            if (firstHigh < file.length) {
                report(file, choice, 0);
            }
            return SourceText.of(file);
        }
        if (named == null) {
            report(file, choice, 0);
        }
        return Transcoder.decode(
                SecondBytes.unescape(valuesOf(withoutMark(0, file.length)), encoding), choice, findings);
    }

    /** A collection is often made by joining files, each in its own charset. */
    private SourceText decodeGameByGame(int mostNodes) {
        Transcoder out = new Transcoder(file, findings);
        SourceText raw = SourceText.of(file);
        int[] starts =
                Parser.startsOfGames(SourceText.of(SecondBytes.withoutFalseEscapes(file, file.length)), mostNodes);
        int from = 0;
        for (int next = 1; next < starts.length; next++) {
            int mark = starts[next] - MARK_BYTES;
            int to = raw.skipByteOrderMark(mark) > mark ? mark : starts[next];
            decodeGame(withoutMark(from, to), out);
            from = to;
        }
        decodeGame(withoutMark(from, file.length), out);
        return out.finish(first == null ? Encoding.UTF_8 : first);
    }

    private void decodeGame(byte[] game, Transcoder out) {
        boolean isAscii = SourceText.of(game).skipAscii(0, game.length) == game.length;
        byte[] source = named == null || isAscii ? game : GuessProperty.undo(game);
        if (isAscii || source == null) {
            out.append(valuesOf(game), new CharsetChoice(Encoding.UTF_8, Evidence.BYTES));
            return;
        }
        if (++legacyGames > MAX_LEGACY_GAMES) {
            throw new LimitExceeded(Limit.LEGACY_GAMES, MAX_LEGACY_GAMES);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        // After a guess was undone, the caller's charset is only for the values that are not UTF-8.
        CharsetChoice choice = named == null ? choose(game, out.offset()) : new CharsetChoice(named, Evidence.LABEL);
        out.append(SecondBytes.unescape(valuesOf(source), choice.encoding()), choice);
        first = first == null ? choice.encoding() : first;
    }

    private CharsetChoice choose(byte[] game, int start) {
        CharsetLabel label = CharsetLabel.find(game);
        CharsetChoice choice = CharsetChoice.of(valuesOf(game), null, label == null ? null : label.encoding());
        int place = report(game, choice, start);
        if (previous != null && !previous.equals(choice.encoding())) {
            findings.add(Code.CHARSET_MIXED, place, choice.encoding().name());
        }
        previous = choice.encoding();
        return choice;
    }

    /** Says how a choice differs from CA, and returns where: at CA, or at the first byte that had to be decoded. */
    private int report(byte[] sgf, CharsetChoice choice, int start) {
        Encoding used = choice.encoding();
        CharsetLabel label = CharsetLabel.find(sgf);
        int firstHigh = SourceText.of(sgf).skipAscii(0, sgf.length);
        // Decoding moves every offset after the first such byte, so the finding can go no later than that.
        int place = start + (used.extendsAscii() ? Math.min(firstHigh, label == null ? firstHigh : label.offset()) : 0);
        if (label != null) {
            if (!used.equals(label.encoding())) {
                Code code = label.encoding() == null ? Code.CHARSET_UNKNOWN : Code.CHARSET_MISMATCH;
                findings.add(code, place, label.text(), used.name());
            }
        } else if (choice.evidence() == Evidence.DEFAULT) {
            findings.add(Code.CHARSET_DEFAULT, place);
        } else if (!used.hasMark(sgf)) {
            Code code = used.equals(Encoding.UTF_8) ? Code.CHARSET_UNDECLARED : Code.CHARSET_GUESSED;
            findings.add(code, place, used.name());
        }
        return place;
    }

    private byte[] withoutMark(int from, int to) {
        int start = SourceText.of(file).skipByteOrderMark(from);
        return start == 0 && to == file.length ? file : Arrays.copyOfRange(file, Math.min(start, to), to);
    }
}
