package org.goreferee.archive;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import org.goreferee.encoding.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Walks the central directory of a zip, one record at a time. The libraries either load the whole directory, so that
 * memory grows with the archive, or ignore it, so that one damaged entry hides all that follow.
 */
final class ZipDirectory {

    private static final int RECORD = 0x02014B50;
    private static final int END = 0x06054B50;
    private static final int ZIP64_END = 0x06064B50;
    private static final int ZIP64_LOCATOR = 0x07064B50;
    private static final int RECORD_BYTES = 46;
    private static final int END_BYTES = 22;
    private static final int ZIP64_END_BYTES = 56;
    private static final int ZIP64_LOCATOR_BYTES = 20;
    private static final int LONGEST_COMMENT = 0xFFFF;
    private static final int ZIP64_FIELD = 0x0001;
    private static final int UNICODE_NAME_FIELD = 0x7075;
    private static final long SEE_ZIP64_FIELD = 0xFFFFFFFFL;

    /** What the directory says about one entry. */
    record Item(String name, boolean encrypted, int method, int crc, long packedSize, long size, long offset) {}

    private final InputStream records;
    private final FileNames names = new FileNames();

    private ZipDirectory(InputStream records) {
        this.records = records;
    }

    /** Null if the archive has no directory, as when its upload or download was cut short. */
    static @Nullable ZipDirectory find(SeekableByteChannel channel) throws IOException {
        ChannelStream stream = new ChannelStream(channel);
        int length = (int) Math.min(channel.size(), ZIP64_LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT);
        long tailStart = channel.size() - length;
        ByteBuffer tail = read(stream.select(tailStart, length), length);
        for (int end = length - END_BYTES; end >= 0; end--) {
            if (tail.getInt(end) != END) {
                continue;
            }
            long size = Integer.toUnsignedLong(tail.getInt(end + 12));
            long offset = Integer.toUnsignedLong(tail.getInt(end + 16));
            long directoryEnd = tailStart + end;
            if (end >= ZIP64_LOCATOR_BYTES && tail.getInt(end - ZIP64_LOCATOR_BYTES) == ZIP64_LOCATOR) {
                directoryEnd = tail.getLong(end - ZIP64_LOCATOR_BYTES + 8);
                if (directoryEnd < 0 || directoryEnd > channel.size() - ZIP64_END_BYTES) {
                    continue;
                }
                ByteBuffer zip64 = read(stream.select(directoryEnd, ZIP64_END_BYTES), ZIP64_END_BYTES);
                size = zip64.getInt(0) == ZIP64_END ? zip64.getLong(40) : -1;
                offset = zip64.getLong(48);
            }
            // The end of a zip that is stored inside this one does not add up.
            if (size >= 0 && offset >= 0 && offset + size == directoryEnd) {
                return new ZipDirectory(stream.select(offset, size));
            }
        }
        return null;
    }

    @Nullable
    Item next() throws IOException {
        ByteBuffer record = ByteBuffer.wrap(records.readNBytes(RECORD_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        if (record.limit() == 0) {
            return null;
        }
        if (record.limit() < RECORD_BYTES || record.getInt(0) != RECORD) {
            throw new IOException("its directory is broken");
        }
        byte[] name = read(records, record.getChar(28)).array();
        ByteBuffer extra = read(records, record.getChar(30));
        records.skipNBytes(record.getChar(32));
        ByteBuffer zip64 = field(extra, ZIP64_FIELD);
        long size = widen(record.getInt(24), zip64);
        long packedSize = widen(record.getInt(20), zip64);
        long offset = widen(record.getInt(42), zip64);
        boolean encrypted = (record.getChar(8) & 1) != 0;
        return new Item(
                decode(name, extra), encrypted, record.getChar(10), record.getInt(16), packedSize, size, offset);
    }

    /** Some tools add the name in UTF-8, with a checksum that shows whether it was renamed since. */
    private String decode(byte[] name, ByteBuffer extra) {
        ByteBuffer unicode = field(extra, UNICODE_NAME_FIELD);
        if (unicode.limit() > 5) {
            CRC32 crc = new CRC32();
            crc.update(name);
            if (unicode.getInt(1) == (int) crc.getValue()) {
                return StandardCharsets.UTF_8.decode(unicode.position(5)).toString();
            }
        }
        return names.decode(name);
    }

    private static long widen(int value, ByteBuffer zip64) {
        long unsigned = Integer.toUnsignedLong(value);
        return unsigned == SEE_ZIP64_FIELD && zip64.remaining() >= Long.BYTES ? zip64.getLong() : unsigned;
    }

    /** The data of an extra field; empty if there is none. */
    private static ByteBuffer field(ByteBuffer extra, int id) {
        for (int at = 0; at + 4 <= extra.limit(); at += 4 + extra.getChar(at + 2)) {
            if (extra.getChar(at) == id) {
                int length = Math.min(extra.getChar(at + 2), extra.limit() - at - 4);
                return extra.slice(at + 4, length).order(ByteOrder.LITTLE_ENDIAN);
            }
        }
        return extra.slice(0, 0);
    }

    static ByteBuffer read(InputStream stream, int length) throws IOException {
        byte[] bytes = new byte[length];
        if (stream.readNBytes(bytes, 0, length) < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
