package org.goreferee.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.goreferee.RefereeException.LimitExceeded;

/** Packs and unpacks small archives for the tests. Files are given as name, content, name, content. */
public final class Archives {

    public static final ArchiveLimits LIMITS = new ArchiveLimits(16 << 20, 1_000_000, 4L << 30, 500_000);

    /** Each entry that was not skipped as a line of text, the names of the others, and what ended the reading early. */
    record Unpacked(List<String> lines, List<String> skipped, Exception stop) {
        boolean complete() {
            return stop == null;
        }
    }

    private Archives() {}

    public static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static byte[] zip(String... files) throws IOException {
        return zip(zip -> {}, files);
    }

    static byte[] zip(Consumer<ZipArchiveOutputStream> settings, String... files) throws IOException {
        try (SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
                ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            settings.accept(zip);
            for (int at = 0; at < files.length; at += 2) {
                zip.putArchiveEntry(new ZipArchiveEntry(files[at]));
                zip.write(utf8(files[at + 1]));
                zip.closeArchiveEntry();
            }
            zip.finish();
            return Arrays.copyOf(bytes.array(), (int) bytes.size());
        }
    }

    public static byte[] tar(String nameCharset, String... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, nameCharset)) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (int at = 0; at < files.length; at += 2) {
                TarArchiveEntry entry = new TarArchiveEntry(files[at]);
                entry.setSize(utf8(files[at + 1]).length);
                tar.putArchiveEntry(entry);
                tar.write(utf8(files[at + 1]));
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    public static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(content);
        }
        return bytes.toByteArray();
    }

    /** A zip as a program writes it to a pipe, with each length and checksum behind its data. */
    static byte[] pipedZip(ZipMethod method, String... files) throws IOException {
        ByteBuffer zip = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer directory = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < files.length; at += 2) {
            byte[] name = utf8(files[at]);
            byte[] content = utf8(files[at + 1]);
            byte[] packed = method == ZipMethod.BZIP2 ? bzip2(content) : content;
            CRC32 crc = new CRC32();
            crc.update(content);
            directory
                    .put(utf8("PK\1\2\24\0\24\0\10\0"))
                    .putShort((short) method.getCode())
                    .putInt(0);
            directory.putInt((int) crc.getValue()).putInt(packed.length).putInt(content.length);
            directory
                    .putInt(name.length)
                    .put(new byte[10])
                    .putInt(zip.position())
                    .put(name);
            zip.put(utf8("PK\3\4\24\0\10\0")).putShort((short) method.getCode()).put(new byte[16]);
            zip.putInt(name.length).put(name).put(packed).put(utf8("PK\7\10"));
            zip.putInt((int) crc.getValue()).putInt(packed.length).putInt(content.length);
        }
        int start = zip.position();
        short count = (short) (files.length / 2);
        zip.put(directory.flip()).put(utf8("PK\5\6\0\0\0\0")).putShort(count).putShort(count);
        zip.putInt(directory.limit()).putInt(start).putShort((short) 0);
        return Arrays.copyOf(zip.array(), zip.position());
    }

    static byte[] bzip2(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream bzip2 = new BZip2CompressorOutputStream(bytes, 1)) {
            bzip2.write(content);
        }
        return bytes.toByteArray();
    }

    /** A zip with every length behind its data. */
    static byte[] jdkZip(String... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int at = 0; at < files.length; at += 2) {
                zip.putNextEntry(new ZipEntry(files[at]));
                zip.write(utf8(files[at + 1]));
            }
        }
        return bytes.toByteArray();
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(bytes::writeBytes);
        return bytes.toByteArray();
    }

    static int indexOf(byte[] bytes, String text, int from) {
        return new String(bytes, StandardCharsets.ISO_8859_1).indexOf(text, from);
    }

    public static Archive open(byte[] body, ArchiveLimits limits) {
        return new Archive(new SeekableInMemoryByteChannel(body), limits);
    }

    static Unpacked unpack(byte[] body) throws IOException {
        return unpack(body, LIMITS);
    }

    static Unpacked unpack(byte[] body, ArchiveLimits limits) throws IOException {
        List<String> lines = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        try {
            open(body, limits).read(entry -> {
                if (entry instanceof Entry.Skipped) {
                    skipped.add(entry.name());
                } else {
                    lines.add(entry.name() + ": " + describe(entry));
                }
            });
        } catch (DamagedArchiveException | LimitExceeded stop) {
            return new Unpacked(lines, skipped, stop);
        }
        return new Unpacked(lines, skipped, null);
    }

    private static String describe(Entry entry) {
        if (entry instanceof Entry.Loaded loaded) {
            return new String(loaded.bytes(), StandardCharsets.UTF_8).strip();
        }
        return entry instanceof Entry.TooLarge tooLarge
                ? tooLarge.limit().limit().name()
                : ((Entry.Unreadable) entry).reason();
    }
}
