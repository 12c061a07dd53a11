package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.Parser;
import org.jspecify.annotations.Nullable;

/**
 * The games of a collection of any size. A window of it is parsed to find where games start, and all but the last, which
 * may go on beyond the window, are handed out. Text between two games goes with the first.
 */
final class GameEntries implements Entries {

    private static final int FIRST_WINDOW_BYTES = 1 << 18;

    /** Enough to see that another game starts after one of the largest size. */
    private static final int LOOKAHEAD_BYTES = 256;

    private final InputStream source;
    private final UnpackBudget intake;
    private final @Nullable Charset wideCharset;
    private final int mostWindowBytes;
    private byte[] window;
    private int length;
    private boolean atEnd;
    private int position;
    private int[] cuts = new int[0];
    private int nextCut;
    private int number;

    /** A body that was UTF-16 or UTF-32 arrives as UTF-8, and each game is given its charset back. */
    GameEntries(InputStream source, UnpackBudget intake, @Nullable Charset wideCharset) {
        this.source = source;
        this.intake = intake;
        this.wideCharset = wideCharset;
        mostWindowBytes = intake.limits().fileBytes() + LOOKAHEAD_BYTES;
        window = new byte[Math.min(FIRST_WINDOW_BYTES, mostWindowBytes)];
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (nextCut == cuts.length) {
            refill();
            if (length == 0) {
                return null;
            }
            Entry oversized = findCuts();
            if (oversized != null) {
                skipToNextGame();
                return oversized;
            }
        }
        int start = position;
        position = cuts[nextCut++];
        number++;
        if (position - start > intake.limits().fileBytes()) {
            return intake.tooLarge(Entry.Game.nameOf(number));
        }
        if (wideCharset == null) {
            return new Entry.Game(number, Arrays.copyOfRange(window, start, position));
        }
        String game = new String(window, start, position - start, StandardCharsets.UTF_8);
        return new Entry.Game(number, (game.startsWith("\uFEFF") ? game : "\uFEFF" + game).getBytes(wideCharset));
    }

    /** Keeps what has not been handed out, and grows the window if that is all of it. */
    private void refill() throws IOException {
        if (position == 0 && length == window.length) {
            window = Arrays.copyOf(window, (int) Math.min(mostWindowBytes, 4L * window.length));
        }
        System.arraycopy(window, position, window, 0, length - position);
        length -= position;
        position = 0;
        length += source.readNBytes(window, length, window.length - length);
        atEnd = length < window.length;
    }

    /** Finds where to cut the window, perhaps nowhere yet. Returns an entry if its first game is too large. */
    private @Nullable Entry findCuts() {
        SourceText text = new SourceText(withoutFalseEscapes(), length, "");
        int mostNodes = intake.limits().fileNodes();
        Parser.Starts starts = Parser.findStarts(text, mostNodes, false);
        boolean canGrow = !atEnd && length < mostWindowBytes && starts.overflow() == null;
        if (starts.offsets().length == 1 && starts.lastSwallowsGames() && !canGrow) {
            starts = Parser.findStarts(text, mostNodes, true);
        }
        int[] offsets = starts.offsets();
        LimitExceededException overflow = starts.overflow();
        nextCut = 0;
        cuts = offsets.length < 2 ? new int[0] : Arrays.copyOfRange(offsets, 1, offsets.length);
        if (atEnd && overflow == null && !starts.lastSwallowsGames()) {
            cuts = Arrays.copyOf(cuts, cuts.length + 1);
            cuts[cuts.length - 1] = length;
        }
        if (cuts.length > 0 || canGrow) {
            return null;
        }
        String name = Entry.Game.nameOf(++number);
        position = offsets.length == 0 ? 0 : offsets[0];
        return overflow != null ? new Entry.TooLarge(name, overflow) : intake.tooLarge(name);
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

    private void skipToNextGame() throws IOException {
        position++;
        while (true) {
            SourceText text = new SourceText(window, length, "");
            for (int end = atEnd ? length : length - LOOKAHEAD_BYTES; position < end; position++) {
                if (window[position] == '(' && GameStarts.opensRoot(text, position)) {
                    return;
                }
            }
            if (atEnd) {
                return;
            }
            refill();
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
