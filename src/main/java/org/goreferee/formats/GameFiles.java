package org.goreferee.formats;

import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.goreferee.Code;
import org.goreferee.GameFile.Format;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.CharsetChoice;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.FileKind;
import org.goreferee.encoding.Runs;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Transcoder;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.sgf.SgfFile;
import org.goreferee.sgf.syntax.GameStarts;
import org.jspecify.annotations.Nullable;

/** Tells a file's format from its first bytes, and hands it to that format's reader. */
public final class GameFiles {

    /** So much of a file shows its format. */
    public static final int HEAD_BYTES = 4096;

    /** A format other than SGF: what its head looks like, and what reads it. */
    private record Reader(Format format, Pattern head, BiConsumer<Iterator<TextLine>, GameDraft> read) {}

    private static final List<Reader> READERS = List.of(
            new Reader(Format.GIB, GibReader.HEAD, GibReader::read),
            new Reader(Format.NGF, NgfReader.HEAD, NgfReader::read),
            new Reader(Format.UGF, UgfReader.HEAD, UgfReader::read));

    private GameFiles() {}

    /** Whatever is in no other format goes to the reader of SGF, which says what else it is. */
    public static Format formatOf(byte[] file) {
        Reader reader = readerOf(file);
        return reader == null ? Format.SGF : reader.format();
    }

    /** Reads bytes, which must not change afterwards. A forced encoding overrules the file's own word. */
    public static RecordFile read(byte[] file, @Nullable Encoding forced, ReadLimits limits) {
        Reader reader = readerOf(file);
        if (reader == null) {
            return SgfFile.read(file, forced, limits);
        }
        Encoding declared = reader.format() == Format.UGF ? UgfReader.declaredEncoding(head(file)) : null;
        Findings findings = new Findings();
        Runs words = new Runs(file, value -> value < '@' || value == '\\');
        CharsetChoice choice = CharsetChoice.of(words, forced, declared);
        if (choice.isUncertain()) {
            // These formats have no default, so Latin-1 is a guess like any other.
            choice = new CharsetChoice(choice.encoding(), CharsetChoice.Evidence.GUESS);
            findings.add(
                    Code.CHARSET_GUESSED,
                    SourceText.of(file).skipAscii(0, file.length),
                    choice.encoding().name());
        }
        SourceText text = Transcoder.decode(words, choice, findings);
        return new ServerFile(reader.format(), reader.read(), text, limits, findings);
    }

    /** Reads text that is decoded already. */
    public static RecordFile read(String text, ReadLimits limits) {
        byte[] head = text.substring(0, Math.min(text.length(), HEAD_BYTES)).getBytes(StandardCharsets.UTF_8);
        return readerOf(head) == null
                ? SgfFile.read(text, limits)
                : read(text.getBytes(StandardCharsets.UTF_8), Encoding.UTF_8, limits);
    }

    private static @Nullable Reader readerOf(byte[] file) {
        boolean plainSgf = file.length >= 2 && file[0] == '(' && file[1] == ';';
        if (plainSgf || FileKind.ofBinary(file) != null) {
            return null;
        }
        String head = head(file);
        return READERS.stream()
                .filter(reader -> reader.head().matcher(head).find())
                .findFirst()
                .orElse(null);
    }

    /** The first lines, with LF for every line end. They stop where an SGF game starts, because its comments may quote another format. */
    private static String head(byte[] file) {
        Encoding wide = Encoding.ofWide(file);
        int length = Math.min(file.length, HEAD_BYTES);
        SourceText head = wide == null
                ? new SourceText(file, length, "")
                : SourceText.of(new String(file, 0, length, wide.charset()).getBytes(StandardCharsets.UTF_8));
        int start = head.skipByteOrderMark(0);
        return TextLine.BREAK
                .matcher(head.latin1(start, GameStarts.next(head, start)))
                .replaceAll("\n");
    }
}
