package org.goreferee.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Packs and unpacks small archives for the tests. Files are given as name, content, name, content. */
final class Archives {

    /** Each entry as one line of text, and how the batch ended. */
    record Unpacked(List<String> lines, BatchOutcome outcome) {}

    private Archives() {}

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] zip(String... files) throws IOException {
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

    static byte[] tar(String nameCharset, String... files) throws IOException {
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

    static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(content);
        }
        return bytes.toByteArray();
    }

    static Batch open(byte[] body, BatchLimits limits) throws IOException {
        return Batch.open(new SeekableInMemoryByteChannel(body), limits);
    }

    static Unpacked unpack(byte[] body) throws IOException {
        return unpack(body, BatchLimits.DEFAULT);
    }

    static Unpacked unpack(byte[] body, BatchLimits limits) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Batch batch = open(body, limits)) {
            return new Unpacked(lines, batch.<String>run(Runnable::run, 1, Archives::describe, lines::add));
        }
    }

    private static String describe(Entry entry) {
        if (entry instanceof Entry.File file) {
            return describe(entry, file.bytes());
        } else if (entry instanceof Entry.Game game) {
            return describe(entry, game.bytes());
        } else if (entry instanceof Entry.Request request) {
            return describe(entry, request.bytes());
        } else if (entry instanceof Entry.TooLarge tooLarge) {
            return entry.name() + ": " + tooLarge.limit().limit();
        }
        return entry.name() + ": " + ((Entry.Unreadable) entry).reason();
    }

    private static String describe(Entry entry, byte[] bytes) {
        return entry.name() + ": " + new String(bytes, StandardCharsets.UTF_8).strip();
    }
}
