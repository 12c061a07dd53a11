package org.goreferee.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalLong;

/** Finds the records of a zip by their signatures, where the library's stream has lost its way or has stopped. */
final class ZipSearch {

    private static final int ENTRY = 0x504B0304;
    private static final int DIRECTORY = 0x504B0102;
    private static final int DESCRIPTOR = 0x504B0708;

    /** With the fixed bytes that follow them, since a directory may hold an offset that looks like a signature. */
    private static final long END = 0x504B0506_00000000L;

    private static final long ZIP64_END = 0x504B0606_2C000000L;

    private static final int DESCRIPTOR_BYTES = 12;
    private static final int BUFFER_BYTES = 512;

    private final UploadBytes upload;
    private long listedEntries;

    ZipSearch(UploadBytes upload) {
        this.upload = upload;
    }

    /** Whether these bytes hold the record that ends a zip. */
    static boolean holdsEnd(byte[] bytes) {
        long last = 0;
        for (int at = 0; at < bytes.length && last != END; at++) {
            last = last << Byte.SIZE | (bytes[at] & 0xFF);
        }
        return last == END;
    }

    /** How many entries there should be, by the directories that have been passed. */
    long listedEntries() {
        return listedEntries;
    }

    /**
     * The offset of the next entry, which may belong to a further zip behind this one's directory.
     *
     * @throws DamagedArchiveException if neither an entry nor the end of a directory follows
     */
    OptionalLong nextEntry(long from) throws IOException {
        boolean inDirectory = false;
        boolean ended = false;
        try (InputStream bytes = open(from)) {
            long last = 0;
            long position = from;
            for (int next = bytes.read(); next >= 0; next = bytes.read()) {
                last = last << Byte.SIZE | next;
                position++;
                if ((int) last == ENTRY && !inDirectory) {
                    return OptionalLong.of(position - Integer.BYTES);
                } else if ((int) last == DIRECTORY) {
                    inDirectory = true;
                    ended = false;
                } else if (!ended && (last == END || last == ZIP64_END)) {
                    ByteBuffer counts = fields(bytes, last == END ? 4 : 32);
                    listedEntries += last == END ? counts.getChar(2) : Math.max(0, counts.getInt(24));
                    position += counts.limit();
                    inDirectory = false;
                    ended = true;
                }
            }
        }
        if (!ended) {
            throw new DamagedArchiveException("the end is missing");
        }
        return OptionalLong.empty();
    }

    /** The length and checksum of stored data. */
    record Descriptor(long length, long crc) {}

    /** Finds the end of stored data whose length stands behind it: the first descriptor that gives its own distance. */
    Descriptor descriptorAfter(long dataStart) throws IOException {
        try (InputStream bytes = open(dataStart)) {
            int signature = 0;
            long crcAndLength = 0;
            long length = -DESCRIPTOR_BYTES;
            for (int next = bytes.read(); next >= 0; next = bytes.read()) {
                signature = signature << Byte.SIZE | (int) (crcAndLength >>> (Long.SIZE - Byte.SIZE));
                crcAndLength = crcAndLength << Byte.SIZE | next;
                length++;
                if (signature == DESCRIPTOR && Integer.reverseBytes((int) crcAndLength) == (int) length) {
                    return new Descriptor(length, Integer.toUnsignedLong((int) Long.reverseBytes(crcAndLength)));
                }
            }
        }
        throw new DamagedArchiveException("an entry has no end");
    }

    private InputStream open(long offset) throws IOException {
        return new BufferedInputStream(upload.openAt(offset), BUFFER_BYTES);
    }

    private static ByteBuffer fields(InputStream bytes, int length) throws IOException {
        byte[] fields = bytes.readNBytes(length);
        if (fields.length < length) {
            throw new DamagedArchiveException("the end is cut");
        }
        return ByteBuffer.wrap(fields).order(ByteOrder.LITTLE_ENDIAN);
    }
}
