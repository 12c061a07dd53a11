package org.goreferee.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.goreferee.encoding.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The files of a zip, read from front to back, since the libraries that use its directory hold all of it in memory.
 * Where the stream fails, a new one starts at the next entry, so that a damaged entry costs only itself.
 */
final class ZipReader {

    private static final int STORED = ZipMethod.STORED.getCode();
    private static final int BZIP2 = ZipMethod.BZIP2.getCode();
    private static final Set<Integer> METHODS =
            Set.of(STORED, BZIP2, ZipMethod.DEFLATED.getCode(), ZipMethod.ENHANCED_DEFLATED.getCode());

    /** From the end of an entry's data this reaches past the next signature, but not to the one after it. */
    private static final int PAST_NEXT_SIGNATURE = 28;

    private static final int MAX_END_BYTES = 22 + 0xFFFF;
    private static final Pattern PROGRAM = Pattern.compile("(?s)(MZ|\177ELF).*\0\0");

    /** An entry that has been read, with the checksum of what came out. */
    private record Unpacked(Entry entry, long crc) {}

    private final UploadBytes upload;
    private final FileLoader loader;
    private final ZipSearch search;
    private final FileNames names = new FileNames();
    private long entries;

    ZipReader(UploadBytes upload, FileLoader loader) {
        this.upload = upload;
        this.loader = loader;
        search = new ZipSearch(upload);
    }

    /** Whether an upload that does not start as a zip is one all the same, as a self-extracting archive is. */
    static boolean isBehindOtherData(byte[] head, UploadBytes upload) throws IOException {
        return PROGRAM.matcher(new String(head, StandardCharsets.ISO_8859_1)).lookingAt()
                || ZipSearch.holdsEnd(upload.tail(MAX_END_BYTES));
    }

    void read() throws IOException {
        OptionalLong start = search.nextEntry(0);
        while (start.isPresent()) {
            try (ZipStream zip = new ZipStream(upload.openAt(start.getAsLong()))) {
                start = readEntries(zip);
            }
        }
        if (entries < search.listedEntries()) {
            throw new DamagedArchiveException("the directory lists entries that were not found");
        }
    }

    /** Reads as far as one stream gets, and returns where the next should start. */
    private OptionalLong readEntries(ZipStream zip) throws IOException {
        long dataEnd = zip.position();
        ZipArchiveEntry header = zip.nextHeader();
        while (header != null) {
            entries++;
            String name = nameOf(header);
            long dataStart = zip.position();
            String obstacle = obstacle(header);
            if (obstacle != null) {
                return giveUp(name, obstacle, dataStart);
            }
            Unpacked unpacked;
            try {
                if (header.getGeneralPurposeBit().usesDataDescriptor()
                        && (header.getMethod() == STORED || header.getMethod() == BZIP2)) {
                    dataEnd = readApart(name, header, dataStart);
                    break;
                }
                unpacked = unpack(name, header, zip);
            } catch (DamagedArchiveException e) {
                return giveUp(name, "The entry is damaged and cannot be unpacked. Pack it again.", dataStart);
            }
            dataEnd = dataStart + zip.getCompressedCount();
            // A checksum that stands behind the data is known once the next header has been read.
            ZipArchiveEntry next = zip.nextHeader();
            if (!deliver(unpacked, header.getCrc())) {
                // Damaged data may have run on over the next header.
                return search.nextEntry(dataStart);
            }
            header = next;
        }
        return search.nextEntry(header == null ? dataEnd + PAST_NEXT_SIGNATURE : dataEnd);
    }

    /**
     * Reads an entry whose length stands behind its data, and returns an offset before the next entry. The library would
     * refuse bzip2 there. It would hold stored data in memory, and end it at the first thing that looks like a header.
     */
    private long readApart(String name, ZipArchiveEntry header, long dataStart) throws IOException {
        ZipSearch.Descriptor descriptor = search.descriptorAfter(dataStart);
        try (InputStream data = BoundedInputStream.builder()
                .setInputStream(upload.openAt(dataStart))
                .setMaxCount(descriptor.length())
                .get()) {
            InputStream content = header.getMethod() == STORED
                    ? data
                    : DamagedArchiveException.onFailure(() -> new BZip2CompressorInputStream(data));
            deliver(unpack(name, header, content), descriptor.crc());
        }
        return dataStart + descriptor.length();
    }

    private Unpacked unpack(String name, ZipArchiveEntry header, InputStream content) throws IOException {
        CheckedInputStream checked = new CheckedInputStream(content, new CRC32());
        Entry entry = loader.load(name, header.getLastModifiedDate().toInstant(), header.getSize(), checked);
        loader.drain(checked);
        return new Unpacked(entry, checked.getChecksum().getValue());
    }

    /** Returns whether the entry was sound. */
    private boolean deliver(Unpacked unpacked, long expectedCrc) throws IOException {
        Entry entry = unpacked.entry();
        if (unpacked.crc() == expectedCrc || expectedCrc == ZipArchiveEntry.CRC_UNKNOWN) {
            loader.sink().accept(entry);
            return true;
        }
        if (entry instanceof Entry.File file) {
            loader.sink().offerContent(file.name(), file.modified(), new ByteArrayInputStream(file.bytes()));
        }
        loader.sink().accept(unreadable(entry.name(), "The entry is damaged: its checksum is wrong. Pack it again."));
        return false;
    }

    /** An entry that is cut off gets no entry of its own, because the search for the next one fails first. */
    private OptionalLong giveUp(String name, String reason, long dataStart) throws IOException {
        OptionalLong next = search.nextEntry(dataStart);
        loader.sink().accept(unreadable(name, reason));
        return next;
    }

    private static Entry unreadable(String name, String reason) {
        return FileLoader.isClutter(name) ? new Entry.Skipped(name, true) : new Entry.Unreadable(name, reason);
    }

    private static @Nullable String obstacle(ZipArchiveEntry header) {
        if (header.getGeneralPurposeBit().usesEncryption()) {
            return "The entry is encrypted. Pack it without a password.";
        }
        return METHODS.contains(header.getMethod())
                ? null
                : "The entry is packed by method " + header.getMethod() + ". Pack it with deflate.";
    }

    /** Some tools add the name in UTF-8. Otherwise it is in whatever charset their system used, even if marked as UTF-8. */
    private String nameOf(ZipArchiveEntry header) {
        return header.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD
                ? header.getName()
                : names.decode(header.getRawName());
    }

    private static final class ZipStream extends ZipArchiveInputStream {
        private final MeteredStream bytes;

        ZipStream(MeteredStream bytes) {
            super(bytes, StandardCharsets.ISO_8859_1.name());
            this.bytes = bytes;
        }

        /** The offset in the upload, less what the library has read ahead and pushed back. */
        long position() throws IOException {
            return bytes.position() - in.available();
        }

        /** Null at the directory, but also at a cut or at damage. A search tells them apart. */
        @Nullable
        ZipArchiveEntry nextHeader() {
            try {
                ZipArchiveEntry header = DamagedArchiveException.onFailure(this::getNextEntry);
                // A header that has been wiped reads as that of an empty file without a name.
                return header == null || header.getName().isEmpty() ? null : header;
            } catch (DamagedArchiveException e) {
                return null;
            }
        }

        /** Zstandard needs a native library that is not shipped, and a native image must not even refer to it. */
        @Override
        protected InputStream createZstdInputStream(InputStream packed) {
            return InputStream.nullInputStream();
        }
    }
}
