package org.goreferee.sgf;

import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.goreferee.encoding.Utf8Buffer;

/** Written SGF, held as blocks of UTF-8 so that a large text is never copied, neither to grow nor to be sent. */
public final class SgfText {

    private static final int BLOCK_BYTES = 1 << 16;

    private final List<byte[]> blocks = new ArrayList<>();
    private final Utf8Buffer last = new Utf8Buffer(8);
    private int bytesInBlocks;

    SgfText() {}

    /** The texts one after another. */
    public static SgfText join(Stream<SgfText> texts) {
        SgfText joined = new SgfText();
        texts.forEachOrdered(joined::append);
        return joined;
    }

    public Reader reader() {
        List<ByteArrayInputStream> streams = new ArrayList<>();
        blocks.forEach(block -> streams.add(new ByteArrayInputStream(block)));
        streams.add(new ByteArrayInputStream(last.toByteArray()));
        return new InputStreamReader(new SequenceInputStream(Collections.enumeration(streams)), StandardCharsets.UTF_8);
    }

    @Override
    public String toString() {
        Utf8Buffer whole = new Utf8Buffer(length());
        blocks.forEach(block -> whole.append(block, 0, block.length));
        return whole.append(last).toString();
    }

    /** In bytes. */
    int length() {
        return bytesInBlocks + last.length();
    }

    /** Appends one byte. */
    SgfText append(int value) {
        withRoom().append(value);
        return this;
    }

    SgfText append(String text) {
        withRoom().append(text);
        return this;
    }

    /** Shares the other's blocks. */
    void append(SgfText other) {
        if (!other.blocks.isEmpty()) {
            endBlock();
            blocks.addAll(other.blocks);
            bytesInBlocks += other.bytesInBlocks;
        }
        withRoom().append(other.last);
    }

    /** Takes back the byte that was appended last. */
    void dropLast() {
        last.truncate(last.length() - 1);
    }

    void clear() {
        blocks.clear();
        bytesInBlocks = 0;
        last.truncate(0);
    }

    private Utf8Buffer withRoom() {
        if (last.length() >= BLOCK_BYTES) {
            endBlock();
        }
        return last;
    }

    private void endBlock() {
        blocks.add(last.toByteArray());
        bytesInBlocks += last.length();
        last.truncate(0);
    }
}
