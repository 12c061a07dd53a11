package org.goreferee.encoding;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.Diagnostic.Place;

/** Turns offsets into lines and columns, in any order, and counts no further into the text than it is asked to. */
public final class LineCounter {

    private static final int BLOCK_BYTES = 1024;

    private final SourceText text;
    private final List<Place> blockStarts = new ArrayList<>();

    public LineCounter(SourceText text) {
        this.text = text;
        blockStarts.add(new Place(1, 1));
    }

    /** The games of one file may be judged on several threads. */
    public synchronized Place placeOf(int offset) {
        int target = Math.min(offset, text.length());
        int block = target / BLOCK_BYTES;
        while (blockStarts.size() <= block) {
            blockStarts.add(count(blockStarts.size() - 1, blockStarts.size() * BLOCK_BYTES));
        }
        return count(block, target);
    }

    /** LF, CR and CRLF each end a line, as they do in an editor. */
    private Place count(int block, int end) {
        byte[] bytes = text.bytes();
        int line = blockStarts.get(block).line();
        int column = blockStarts.get(block).column();
        for (int at = block == 0 ? text.skipByteOrderMark(0) : block * BLOCK_BYTES; at < end; at++) {
            byte value = bytes[at];
            if (value == '\n' || (value == '\r' && text.at(at + 1) != '\n')) {
                line++;
                column = 1;
            } else if ((value & 0xC0) != 0x80) {
                column++;
            }
        }
        return new Place(line, column);
    }
}
