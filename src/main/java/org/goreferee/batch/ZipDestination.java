package org.goreferee.batch;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.goreferee.api.Spool;

/**
 * Streams a zip, as PKWARE's APPNOTE lays it out. The libraries keep some hundred bytes of every entry in memory until
 * the end, which a full batch cannot afford; here the directory waits on disk, and the workers do the packing.
 */
final class ZipDestination implements Destination {

    private static final int ENTRY = 0x04034B50;
    private static final int DESCRIPTOR = 0x08074B50;
    private static final int DIRECTORY_RECORD = 0x02014B50;
    private static final int ZIP64_END = 0x06064B50;
    private static final int ZIP64_LOCATOR = 0x07064B50;
    private static final int END = 0x06054B50;
    private static final short VERSION = 20;
    private static final short ZIP64_VERSION = 45;
    private static final int UNIX = 3 << 8;
    private static final int ORDINARY_FILE = 0100644 << 16;
    private static final int HAS_DESCRIPTOR = 1 << 3;
    private static final int UTF8_NAME = 1 << 11;
    private static final short ZIP64_FIELD = 1;
    private static final long MAX_INT = 0xFFFFFFFFL;
    private static final int MAX_SHORT = 0xFFFF;
    private static final Instant FIRST_TIME = Instant.parse("1980-01-02T00:00:00Z");
    private static final Instant LAST_TIME = Instant.parse("2107-12-30T00:00:00Z");

    /** What packing found out. */
    private record Sums(long crc, long packedSize, long size) {
        boolean needsZip64() {
            return packedSize >= MAX_INT || size >= MAX_INT;
        }
    }

    private final CountingOutputStream out;
    private final Spool directory;
    private long entries;

    ZipDestination(OutputStream out, Spool directory) {
        this.out = new CountingOutputStream(out);
        this.directory = directory;
    }

    @Override
    public Delivery prepare(String path, Instant modified, Content content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Sums sums;
        try (Packer packer = new Packer(packed)) {
            content.writeTo(packer);
            sums = packer.finish();
        }
        return () -> {
            long offset = writeHeader(path, UTF8_NAME, modified, sums);
            packed.writeTo(out);
            list(path, UTF8_NAME, modified, sums, offset);
        };
    }

    /** If the content fails, what came of it is still closed as an entry, so that the zip stays sound. */
    @Override
    public void write(String path, Instant modified, Content content) throws IOException {
        int flags = UTF8_NAME | HAS_DESCRIPTOR;
        long offset = writeHeader(path, flags, modified, new Sums(0, 0, 0));
        try (Packer packer = new Packer(out)) {
            try {
                content.writeTo(packer);
            } finally {
                Sums sums = packer.finish();
                writeDescriptor(sums);
                list(path, flags, modified, sums, offset);
            }
        }
    }

    boolean isEmpty() {
        return entries == 0;
    }

    void finish() throws IOException {
        long start = out.getByteCount();
        directory.copyTo(out);
        long end = out.getByteCount();
        ByteBuffer record = record(98);
        if (entries >= MAX_SHORT || end >= MAX_INT) {
            record.putInt(ZIP64_END)
                    .putLong(44)
                    .putShort(ZIP64_VERSION)
                    .putShort(ZIP64_VERSION)
                    .putLong(0);
            record.putLong(entries).putLong(entries).putLong(end - start).putLong(start);
            record.putInt(ZIP64_LOCATOR).putInt(0).putLong(end).putInt(1);
        }
        short count = (short) Math.min(entries, MAX_SHORT);
        record.putInt(END).putInt(0).putShort(count).putShort(count);
        send(record.putInt(capped(end - start)).putInt(capped(start)).putShort((short) 0), out);
    }

    private void writeDescriptor(Sums sums) throws IOException {
        ByteBuffer descriptor = record(24).putInt(DESCRIPTOR).putInt((int) sums.crc());
        if (sums.needsZip64()) {
            descriptor.putLong(sums.packedSize()).putLong(sums.size());
        } else {
            descriptor.putInt((int) sums.packedSize()).putInt((int) sums.size());
        }
        send(descriptor, out);
    }

    private long writeHeader(String path, int flags, Instant modified, Sums sums) throws IOException {
        long offset = out.getByteCount();
        byte[] name = path.getBytes(StandardCharsets.UTF_8);
        ByteBuffer header = record(30 + name.length).putInt(ENTRY).putShort(VERSION);
        describe(header, flags, modified, sums).putShort((short) name.length).putShort((short) 0);
        send(header.put(name), out);
        return offset;
    }

    private void list(String path, int flags, Instant modified, Sums sums, long offset) throws IOException {
        byte[] name = path.getBytes(StandardCharsets.UTF_8);
        long[] wide = Arrays.stream(new long[] {sums.size(), sums.packedSize(), offset})
                .filter(value -> value >= MAX_INT)
                .toArray();
        int extraBytes = wide.length == 0 ? 0 : 4 + Long.BYTES * wide.length;
        short version = wide.length == 0 ? VERSION : ZIP64_VERSION;
        ByteBuffer record = record(46 + name.length + extraBytes).putInt(DIRECTORY_RECORD);
        record.putShort((short) (UNIX | version)).putShort(version);
        describe(record, flags, modified, sums).putShort((short) name.length).putShort((short) extraBytes);
        record.put(new byte[6]).putInt(ORDINARY_FILE).putInt(capped(offset)).put(name);
        if (wide.length > 0) {
            record.putShort(ZIP64_FIELD).putShort((short) (Long.BYTES * wide.length));
            Arrays.stream(wide).forEach(record::putLong);
        }
        send(record, directory);
        entries++;
    }

    /** The fields that an entry's header and its record in the directory share. */
    private static ByteBuffer describe(ByteBuffer record, int flags, Instant modified, Sums sums) {
        record.putShort((short) flags).putShort((short) Deflater.DEFLATED).putInt(dosTime(modified));
        return record.putInt((int) sums.crc()).putInt(capped(sums.packedSize())).putInt(capped(sums.size()));
    }

    /** A zip has local times, so the zone in which they were read gives them back. It cannot spell every year. */
    private static int dosTime(Instant modified) {
        LocalDateTime time = modified.isBefore(FIRST_TIME) || modified.isAfter(LAST_TIME)
                ? LocalDateTime.of(1980, 1, 1, 0, 0)
                : LocalDateTime.ofInstant(modified, ZoneId.systemDefault());
        int date = (time.getYear() - 1980) << 9 | time.getMonthValue() << 5 | time.getDayOfMonth();
        return date << 16 | time.getHour() << 11 | time.getMinute() << 5 | time.getSecond() >> 1;
    }

    /** The largest value stands for one that is given in Zip64's fields. */
    private static int capped(long value) {
        return (int) Math.min(value, MAX_INT);
    }

    private static ByteBuffer record(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void send(ByteBuffer record, OutputStream to) throws IOException {
        to.write(record.array(), 0, record.position());
    }

    /** Deflates one entry. Closing it leaves the zip open. */
    private static final class Packer extends CheckedOutputStream {
        private final Deflater deflater;

        Packer(OutputStream packed) {
            this(packed, new Deflater(Deflater.DEFAULT_COMPRESSION, true));
        }

        private Packer(OutputStream packed, Deflater deflater) {
            super(new DeflaterOutputStream(packed, deflater, 1 << 12), new CRC32());
            this.deflater = deflater;
        }

        Sums finish() throws IOException {
            ((DeflaterOutputStream) out).finish();
            return new Sums(getChecksum().getValue(), deflater.getBytesWritten(), deflater.getBytesRead());
        }

        @Override
        public void close() {
            deflater.end();
        }
    }
}
