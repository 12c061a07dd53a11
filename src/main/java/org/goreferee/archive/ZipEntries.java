package org.goreferee.archive;

import static org.apache.commons.compress.archivers.zip.ZipArchiveEntry.CRC_UNKNOWN;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.X000A_NTFS;
import org.apache.commons.compress.archivers.zip.X5455_ExtendedTimestamp;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipLong;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.jspecify.annotations.Nullable;

/** Makes entries of the files of one zip: their names, times and checked bytes. */
final class ZipEntries {

    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());

    private static final int CLOCK_OFFSET = 10;

    /** An entry, and the checksum of the bytes that came out of it. */
    record Unpacked(ZipArchiveEntry header, Entry entry, long crc) {}

    private final UploadBytes upload;
    private final FileLoader loader;
    private final UnpackBudget packedBytes;

    ZipEntries(UploadBytes upload, FileLoader loader) {
        this.upload = upload;
        this.loader = loader;
        packedBytes = new UnpackBudget(loader.limits().unpackedBytes());
    }

    /** Packed bytes count towards the limit too, since a directory can list the same data many times. */
    MeteredStream metered(InputStream packed) {
        return new MeteredStream(packed, packedBytes);
    }

    Unpacked unpack(ZipArchiveEntry header, DamagedArchiveException.Reading<InputStream> content) throws IOException {
        if (header.getGeneralPurposeBit().usesEncryption()) {
            return unreadable(header, "The entry is encrypted. Pack it without a password.");
        }
        if (!METHODS.contains(header.getMethod())) {
            return unreadable(
                    header, "The entry is packed by method " + header.getMethod() + ". Pack it with deflate.");
        }
        try (CheckedInputStream checked =
                new CheckedInputStream(DamagedArchiveException.onFailure(content), new CRC32())) {
            Entry entry = loader.load(nameOf(header), modifiedOf(header), header.getSize(), checked);
            loader.drain(checked);
            return new Unpacked(header, entry, checked.getChecksum().getValue());
        }
    }

    /** Hands over the entry if its checksum is right, and otherwise its bytes and a word on the damage. */
    void deliver(Unpacked unpacked) throws IOException {
        Entry entry = unpacked.entry();
        long expected = unpacked.header().getCrc();
        if (unpacked.crc() != expected && unpacked.crc() != CRC_UNKNOWN && expected != CRC_UNKNOWN) {
            if (entry instanceof Entry.File file) {
                loader.sink().offerContent(file.name(), file.modified(), new ByteArrayInputStream(file.bytes()));
            }
            entry = unreadable(unpacked.header(), "The entry is damaged: its checksum is wrong. Pack it again.")
                    .entry();
        }
        loader.handOver(entry);
    }

    Unpacked unreadable(ZipArchiveEntry header, String reason) {
        String name = nameOf(header);
        Entry entry = FileLoader.isClutter(name) ? new Entry.Skipped(name, true) : new Entry.Unreadable(name, reason);
        return new Unpacked(header, entry, CRC_UNKNOWN);
    }

    /** Some tools add the name in UTF-8. Otherwise it is in whatever charset their system used, even if marked as UTF-8. */
    private String nameOf(ZipArchiveEntry header) {
        CRC32 ofName = new CRC32();
        ofName.update(header.getRawName());
        if (header.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                && unicode.getNameCRC32() == ofName.getValue()) {
            return new String(unicode.getUnicodeName(), StandardCharsets.UTF_8);
        }
        return loader.decodeName(header.getRawName());
    }

    /** Where a header has the exact instant, the library forgets what the clock showed, so that is read again. */
    private Modified modifiedOf(ZipArchiveEntry header) throws IOException {
        boolean isExact = header.getExtraField(X5455_ExtendedTimestamp.HEADER_ID) != null
                || header.getExtraField(X000A_NTFS.HEADER_ID) != null;
        Modified exact = isExact ? Modified.at(header.getLastModifiedTime()) : Modified.UNKNOWN;
        byte[] local = localHeaderOf(header);
        if (local == null) {
            return isExact ? exact : new Modified(header.getTimeLocal(), null);
        }
        LocalDateTime clock = clockOf(ZipLong.getValue(local, CLOCK_OFFSET));
        return clock.isAfter(Modified.UNKNOWN.clock()) ? new Modified(clock, exact.instant()) : Modified.UNKNOWN;
    }

    /** The start of the header that stands before an entry's data. Null if it is gone, or is compressed with the zip. */
    byte @Nullable [] localHeaderOf(ZipArchiveEntry header) throws IOException {
        byte[] local = upload.sent(Math.max(0, header.getLocalHeaderOffset()), CLOCK_OFFSET + Integer.BYTES);
        return local.length == CLOCK_OFFSET + Integer.BYTES && ZipLong.LFH_SIG.equals(new ZipLong(local))
                ? local
                : null;
    }

    /** MS-DOS packed a time into 32 bits. The library's own reading passes through the zone of this machine. */
    private static LocalDateTime clockOf(long dos) {
        return Modified.UNKNOWN
                .clock()
                .plusYears(dos >> 25)
                .plusMonths((dos >> 21 & 0xF) - 1)
                .plusDays((dos >> 16 & 0x1F) - 1)
                .plusHours(dos >> 11 & 0x1F)
                .plusMinutes(dos >> 5 & 0x3F)
                .plusSeconds(2 * (dos & 0x1F));
    }
}
