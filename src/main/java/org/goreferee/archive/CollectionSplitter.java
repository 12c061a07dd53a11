package org.goreferee.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.Parser;
import org.jspecify.annotations.Nullable;

/**
 * The games of a collection of any size. A window of it is parsed to find where games start, and all but the last, which
 * may go on beyond the window, are handed out. Text between two games goes with the first.
 */
final class CollectionSplitter {

    private static final int FIRST_WINDOW_BYTES = 1 << 18;

    /** Enough to see that another game starts after one of the largest size. */
    private static final int LOOKAHEAD_BYTES = 256;

    private final InputStream source;
    private final @Nullable Charset wide;
    private final ArchiveLimits limits;
    private final EntrySink sink;
    private final int maxWindowBytes;
    private byte[] window = new byte[0];
    private int position;
    private int length;
    private boolean atEnd;
    private int games;

    /** An upload in UTF-16 or UTF-32 arrives as UTF-8, and each game is given that {@code wide} charset back. */
    CollectionSplitter(InputStream source, @Nullable Charset wide, ArchiveLimits limits, EntrySink sink) {
        this.source = source;
        this.wide = wide;
        this.limits = limits;
        this.sink = sink;
        maxWindowBytes = limits.fileBytes() + LOOKAHEAD_BYTES;
    }

    void read() throws IOException {
        for (refill(); length > 0; refill()) {
            splitWindow();
        }
    }

    /** Keeps what has not been handed out, in a window four times its size. */
    private void refill() throws IOException {
        int kept = length - position;
        int size = (int) Math.min(maxWindowBytes, Math.max(FIRST_WINDOW_BYTES, 4L * kept));
        sink.beforeHolding(size);
        byte[] next = size == window.length ? window : new byte[size];
        System.arraycopy(window, position, next, 0, kept);
        window = next;
        position = 0;
        length = kept + source.readNBytes(window, kept, size - kept);
        atEnd = length < size;
    }

    /** Hands out the games that end in the window: perhaps none yet, if the window can still grow. */
    private void splitWindow() throws IOException {
        Parser.Starts starts = findStarts(false);
        boolean canGrow = !atEnd && length < maxWindowBytes && starts.overflow() == null;
        if (starts.offsets().length == 1 && starts.lastSwallowsGames() && !canGrow) {
            starts = findStarts(true);
        }
        int[] offsets = starts.offsets();
        for (int next = 1; next < offsets.length; next++) {
            handOut(offsets[next]);
        }
        if (atEnd && starts.overflow() == null && !starts.lastSwallowsGames()) {
            handOut(length);
        }
        if (position == 0 && !canGrow) {
            passOver(offsets.length == 0 ? 0 : offsets[0], starts.overflow());
        }
    }

    private Parser.Starts findStarts(boolean splitsAtRoots) {
        return Parser.findStarts(new SourceText(withoutFalseEscapes(), length, ""), limits.fileNodes(), splitsAtRoots);
    }

    private void handOut(int end) throws IOException {
        String name = nameOf(++games);
        int start = position;
        position = end;
        if (sizeAsSent(start, end) > limits.fileBytes()) {
            sink.offerContent(name, Modified.UNKNOWN, new ByteArrayInputStream(window, start, end - start));
            sink.accept(limits.tooLarge(name));
        } else if (wide == null) {
            sink.accept(new Entry.CollectionGame(name, games, Arrays.copyOfRange(window, start, end)));
        } else {
            String game = new String(window, start, end - start, StandardCharsets.UTF_8);
            sink.accept(new Entry.CollectionGame(
                    name, games, (game.startsWith("\uFEFF") ? game : "\uFEFF" + game).getBytes(wide)));
        }
    }

    /** A game is held to the limit in the charset that it will be read in, which may take four times the bytes. */
    private long sizeAsSent(int start, int end) {
        if (wide == null) {
            return end - start;
        }
        int basicBytes = " ".getBytes(wide).length;
        long size = 0;
        for (int at = start; at < end; at++) {
            int value = window[at] & 0xFF;
            boolean continuesCharacter = (value & 0xC0) == 0x80;
            size += continuesCharacter ? 0 : value >= 0xF0 ? 4 : basicBytes;
        }
        return size;
    }

    /** Leaves out the game that fills the window, or that has too many nodes. */
    private void passOver(int gameStart, @Nullable LimitExceeded overflow) throws IOException {
        String name = nameOf(++games);
        InputStream game = new OversizedGame(gameStart + 1);
        sink.offerContent(name, Modified.UNKNOWN, game);
        game.transferTo(OutputStream.nullOutputStream());
        sink.accept(overflow != null ? new Entry.TooLarge(name, overflow) : limits.tooLarge(name));
    }

    static String nameOf(int game) {
        return "game " + game;
    }

    /** In Shift_JIS, GBK and Big5 a character can end in a backslash. If that is wrong, the parser mends the bracket. */
    private byte[] withoutFalseEscapes() {
        int whole = length;
        while (whole > 0 && window[whole - 1] < 0) {
            whole--;
        }
        if (Encoding.UTF_8.fits(window, 0, whole)) {
            return window;
        }
        byte[] masked = Arrays.copyOf(window, length);
        for (int at = 0; at + 1 < length; at++) {
            if (masked[at] < 0 && masked[at + 1] == '\\') {
                masked[at + 1] = '_';
            }
        }
        return masked;
    }

    /** Runs up to the next parenthesis that is sure to open a game. */
    private final class OversizedGame extends BlockStream {
        private int ownBytes;

        /** The first bytes are the game's own, whatever they look like. */
        OversizedGame(int ownBytes) {
            this.ownBytes = ownBytes;
        }

        @Override
        int readBlock(byte[] target, int offset, int wanted) throws IOException {
            if (!atEnd && position >= length - LOOKAHEAD_BYTES) {
                refill();
            }
            SourceText text = new SourceText(window, length, "");
            int stop = position + Math.min(wanted, (atEnd ? length : length - LOOKAHEAD_BYTES) - position);
            int end = Math.min(stop, position + ownBytes);
            while (end < stop && !(window[end] == '(' && GameStarts.opensRoot(text, end))) {
                end++;
            }
            int count = end - position;
            System.arraycopy(window, position, target, offset, count);
            position = end;
            ownBytes = Math.max(0, ownBytes - count);
            return count == 0 ? -1 : count;
        }
    }
}
