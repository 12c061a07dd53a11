package org.goreferee.sgf;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.goreferee.FileScan;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.decoding.SecondBytes;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.Parser;
import org.jspecify.annotations.Nullable;

/**
 * The games of a collection of any size. A window of it is parsed to find where games start, and all but the last, which
 * may go on beyond the window, are handed out. Text between two games goes with the first.
 */
public final class CollectionSplitter {

    private static final int FIRST_WINDOW_BYTES = 1 << 18;

    /** Enough to see that another game starts after one of the largest size. */
    private static final int LOOKAHEAD_BYTES = 256;

    private final InputStream source;
    private final @Nullable Charset wide;
    private final int maxBytes;
    private final int maxNodes;
    private final FileScan.Parts parts;
    private final int maxWindowBytes;
    private byte[] window = new byte[0];
    private int position;
    private int length;
    private boolean atEnd;
    private int games;

    /** An upload in UTF-16 or UTF-32 arrives as UTF-8, and each game is given that {@code wide} charset back. */
    public CollectionSplitter(
            InputStream source, @Nullable Charset wide, int maxBytes, int maxNodes, FileScan.Parts parts) {
        this.source = source;
        this.wide = wide;
        this.maxBytes = maxBytes;
        this.maxNodes = maxNodes;
        this.parts = parts;
        maxWindowBytes = maxBytes + LOOKAHEAD_BYTES;
    }

    public void read() throws IOException {
        for (refill(); length > 0; refill()) {
            splitWindow();
        }
    }

    /** Keeps what has not been handed out, in a window four times its size. */
    private void refill() throws IOException {
        int kept = length - position;
        int size = (int) Math.min(maxWindowBytes, Math.max(FIRST_WINDOW_BYTES, 4L * kept));
        parts.beforeHolding(size);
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
        return Parser.findStarts(new SourceText(withoutFalseEscapes(), length, ""), maxNodes, splitsAtRoots);
    }

    private void handOut(int end) throws IOException {
        int start = position;
        position = end;
        games++;
        if (sizeAsSent(start, end) > maxBytes) {
            parts.tooLarge(games, new ByteArrayInputStream(window, start, end - start), tooManyBytes());
        } else if (wide == null) {
            parts.game(games, Arrays.copyOfRange(window, start, end));
        } else {
            String game = new String(window, start, end - start, StandardCharsets.UTF_8);
            parts.game(games, (game.startsWith("\uFEFF") ? game : "\uFEFF" + game).getBytes(wide));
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
        InputStream game = new OversizedGame(gameStart + 1);
        parts.tooLarge(++games, game, overflow != null ? overflow : tooManyBytes());
        game.transferTo(OutputStream.nullOutputStream());
    }

    private LimitExceeded tooManyBytes() {
        return new LimitExceeded(LimitExceeded.Limit.FILE_BYTES, maxBytes);
    }

    /** In Shift_JIS, GBK and Big5 a character can end in a backslash. If that is wrong, the parser mends the bracket. */
    private byte[] withoutFalseEscapes() {
        int whole = length;
        while (whole > 0 && window[whole - 1] < 0) {
            whole--;
        }
        return Encoding.UTF_8.fits(window, 0, whole) ? window : SecondBytes.withoutFalseEscapes(window, length);
    }

    /** Runs up to the next parenthesis that is sure to open a game. */
    private final class OversizedGame extends InputStream {
        private int ownBytes;

        /** The first bytes are the game's own, whatever they look like. */
        OversizedGame(int ownBytes) {
            this.ownBytes = ownBytes;
        }

        @Override
        public int read() throws IOException {
            byte[] single = new byte[1];
            return read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int wanted) throws IOException {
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
            return count == 0 && wanted > 0 ? -1 : count;
        }
    }
}
