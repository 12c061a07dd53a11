package org.goreferee.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Reads a zip by its directory, so that a damaged entry costs only itself. A zip whose directory is lost, compressed with
 * the rest, or too large to hold in memory goes to {@link ZipStreamReader}.
 */
final class ZipReader {

    /** The library needs up to ten times a directory's size in memory, and several batches may be running. */
    private static final long DIRECTORY_SHARE_OF_HEAP = 128;

    /** The record that ends a zip may be followed by a comment of 64 KiB. */
    private static final int MAX_END_BYTES = 22 + 0xFFFF;

    /** An entry's data may be followed by its length and checksum, and then comes the next signature. */
    private static final int MAX_BYTES_TO_NEXT_SIGNATURE = 24 + 4;

    private static final Pattern PROGRAM = Pattern.compile("(?s)(MZ|\177ELF).*\0\0");

    private final UploadBytes upload;
    private final byte[] head;
    private final ZipEntries entries;

    ZipReader(UploadBytes upload, byte[] head, FileLoader loader) {
        this.upload = upload;
        this.head = head;
        entries = new ZipEntries(upload, loader);
    }

    /** Whether an upload that does not start as a zip is one all the same, as a self-extracting archive is. */
    static boolean isBehindOtherData(byte[] head, UploadBytes upload) throws IOException {
        byte[] tail = upload.sent(Math.max(0, upload.sent().size() - MAX_END_BYTES), MAX_END_BYTES);
        return isProgram(head) || latin1(tail).contains("PK\5\6\0\0\0\0");
    }

    void read() throws IOException {
        if (upload.isCompressed()) {
            readFromFront(upload.open(), true);
            return;
        }
        ZipFile directory;
        try {
            directory = DamagedArchiveException.onFailure(this::openDirectory);
        } catch (DamagedArchiveException e) {
            boolean isOnlyLarge = ExceptionUtils.indexOfType(e, ChannelView.AllowanceSpent.class) >= 0;
            readFromFront(upload.open(), isOnlyLarge && (startsWithEntry(head) || isProgram(head)));
            return;
        }
        try (directory) {
            // Of two zips in one file, the directory that is found is that of the second.
            if (startsWithEntry(head) && directory.getFirstLocalFileHeaderOffset() > 0) {
                readFromFront(entries.metered(directory.getContentBeforeFirstLocalFileHeader()), true);
            }
            readListed(directory);
        }
    }

    private ZipFile openDirectory() throws IOException {
        ChannelView bytes = upload.sent().allow(Runtime.getRuntime().maxMemory() / DIRECTORY_SHARE_OF_HEAP);
        ZipFile directory = ZipFile.builder()
                .setSeekableByteChannel(bytes)
                .setCharset(StandardCharsets.ISO_8859_1)
                .setIgnoreLocalFileHeader(true)
                .get();
        bytes.allow(Long.MAX_VALUE);
        return directory;
    }

    /** @param canBeWhole false if the upload is known to be damaged, however many entries come out of it */
    private void readFromFront(MeteredStream bytes, boolean canBeWhole) throws IOException {
        new ZipStreamReader(bytes, entries).read();
        if (!canBeWhole) {
            throw new DamagedArchiveException("the directory is missing or does not fit the entries");
        }
    }

    private void readListed(ZipFile directory) throws IOException {
        List<ZipArchiveEntry> headers = Collections.list(directory.getEntriesInPhysicalOrder());
        int found = 0;
        for (ZipArchiveEntry header : headers) {
            // A record that has been wiped reads as that of an empty file without a name.
            if (!header.getName().isEmpty() && entries.localHeaderOf(header) != null) {
                found++;
                entries.deliver(unpack(header, directory));
            }
        }
        if (found < headers.size()) {
            throw new DamagedArchiveException("the directory lists entries that were not found");
        }
        // The library takes damage in the middle of a directory for its end.
        if (found > 0
                && !DamagedArchiveException.onFailure(
                        () -> endsAtDirectory(headers.get(headers.size() - 1), directory))) {
            throw new DamagedArchiveException("the directory leaves out entries");
        }
    }

    private ZipEntries.Unpacked unpack(ZipArchiveEntry header, ZipFile directory) throws IOException {
        try {
            return entries.unpack(header, () -> contentOf(header, directory));
        } catch (DamagedArchiveException e) {
            return entries.unreadable(header, "The entry is damaged and cannot be unpacked. Pack it again.");
        }
    }

    private boolean endsAtDirectory(ZipArchiveEntry header, ZipFile directory) throws IOException {
        // Opening an entry makes the library find where its data starts.
        directory.getRawInputStream(header).close();
        byte[] next = upload.sent(header.getDataOffset() + header.getCompressedSize(), MAX_BYTES_TO_NEXT_SIGNATURE);
        return latin1(next).contains("PK\1\2");
    }

    /** {@code ZipFile.getInputStream} also refers to codecs that are not shipped, which a native image must not do. */
    private InputStream contentOf(ZipArchiveEntry header, ZipFile directory) throws IOException {
        InputStream packed = new BufferedInputStream(entries.metered(directory.getRawInputStream(header)));
        return switch (ZipMethod.getMethodByCode(header.getMethod())) {
            case DEFLATED -> {
                DeflateParameters bare = new DeflateParameters();
                bare.setWithZlibHeader(false);
                yield new DeflateCompressorInputStream(packed, bare);
            }
            case ENHANCED_DEFLATED -> new Deflate64CompressorInputStream(packed);
            case BZIP2 -> new BZip2CompressorInputStream(packed);
            default -> packed;
        };
    }

    private static boolean startsWithEntry(byte[] head) {
        return latin1(head).startsWith("PK\3\4");
    }

    private static boolean isProgram(byte[] head) {
        return PROGRAM.matcher(latin1(head)).lookingAt();
    }

    private static String latin1(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
