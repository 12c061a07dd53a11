package org.goreferee;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.FileKind;
import org.goreferee.encoding.FileNames;
import org.goreferee.encoding.SourceText;
import org.goreferee.formats.GameFiles;
import org.goreferee.sgf.CollectionSplitter;
import org.goreferee.sgf.syntax.GameStarts;
import org.jspecify.annotations.Nullable;

/**
 * Looks at bytes before they are read as a game file. It is for programs that unpack archives, or that get a collection
 * too large to hold in memory.
 */
public final class FileScan {

    /** So many of a file's first bytes are enough to tell what it is. */
    public static final int HEAD_BYTES = GameFiles.HEAD_BYTES;

    private FileScan() {}

    /** The format of the game that a file starts with. It is empty if the file does not plainly start with one. */
    public static Optional<GameFile.Format> gameFormat(byte[] head) {
        GameFile.Format format = GameFiles.formatOf(head);
        SourceText text = SourceText.of(head);
        int start = text.skipBlanks(0);
        boolean opensGame = text.at(start) == '('
                && (GameStarts.opensRoot(text, start) || text.at(text.skipBlanks(start + 1)) == ';');
        return format != GameFile.Format.SGF || opensGame ? Optional.of(format) : Optional.empty();
    }

    /** Whether an SGF game starts anywhere in a text. */
    public static boolean holdsSgf(String text) {
        SourceText source = SourceText.of(text.getBytes(StandardCharsets.UTF_8));
        return GameStarts.next(source, 0) < source.length();
    }

    /** What a binary file is, in English, such as "a PDF document". It is empty for text, and for unknown kinds. */
    public static Optional<String> binaryKind(byte[] head) {
        return Optional.ofNullable(FileKind.ofBinary(head)).map(FileKind::description);
    }

    /** The charset of a text in UTF-16 or UTF-32. It is empty for any other text. */
    public static Optional<Charset> wideCharset(byte[] head) {
        return Optional.ofNullable(Encoding.ofWide(head)).map(Encoding::charset);
    }

    /** A decoder for the file names of one archive, whose charset it guesses. It is for one thread. */
    public static Function<byte[], String> nameDecoder() {
        return new FileNames()::decode;
    }

    /**
     * Cuts an SGF collection of any size into its games. No byte is lost: text between two games goes with the first.
     *
     * @param utf8OrLegacy the collection; one in a {@linkplain #wideCharset wide charset} must come as UTF-8
     * @param wide that wide charset, which each game is given back; otherwise null
     * @param maxBytes the most bytes of a game that is held in memory
     * @param maxNodes the most nodes of such a game
     */
    public static void split(InputStream utf8OrLegacy, @Nullable Charset wide, int maxBytes, int maxNodes, Parts parts)
            throws IOException {
        new CollectionSplitter(utf8OrLegacy, wide, maxBytes, maxNodes, parts).read();
    }

    /** Takes the games of a collection in order. They count from 1. */
    public interface Parts {

        /** Takes a game as a file of its own. */
        void game(int number, byte[] bytes) throws IOException;

        /** Takes a game that is past a limit. Its bytes can be read only during the call. */
        void tooLarge(int number, InputStream bytes, LimitExceeded limit) throws IOException;

        /** Learns how many bytes will be held in memory until the next call, and may wait for room. */
        default void beforeHolding(int bytes) {}
    }
}
