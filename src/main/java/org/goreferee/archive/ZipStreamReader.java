package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Reads a zip from front to back, with no use of its directory. It stops at the first entry whose end cannot be found. */
final class ZipStreamReader {

    /** After the last entry of a whole zip come at least one record of the directory and the record that ends it. */
    private static final int MIN_DIRECTORY_BYTES = 46 + 22;

    private final MeteredStream bytes;
    private final ZipEntries entries;

    ZipStreamReader(MeteredStream bytes, ZipEntries entries) {
        this.bytes = bytes;
        this.entries = entries;
    }

    void read() throws IOException {
        try (ZipStream zip = new ZipStream(bytes)) {
            long dataEnd = 0;
            ZipArchiveEntry header = DamagedArchiveException.onFailure(zip::getNextEntry);
            while (header != null) {
                ZipEntries.Unpacked unpacked = unpack(header, zip);
                long counted = zip.getBytesRead();
                try {
                    header = DamagedArchiveException.onFailure(zip::getNextEntry);
                } finally {
                    // A checksum that stands behind the data is known only once the library has moved on.
                    entries.deliver(unpacked);
                }
                // The library's count runs ahead while it inflates, and falls behind when it holds an entry whole.
                dataEnd = Math.min(
                        counted,
                        unpacked.header().getDataOffset() + unpacked.header().getCompressedSize());
            }
            // The library takes a cut in a header for the end of the zip.
            if (zip.getBytesRead() - dataEnd < MIN_DIRECTORY_BYTES) {
                throw new DamagedArchiveException("the end is missing");
            }
            Padding.require(zip.unread());
        }
    }

    /** Where the length of stored data stands behind it, the library holds all of that data in memory. */
    private ZipEntries.Unpacked unpack(ZipArchiveEntry header, ZipStream zip) throws IOException {
        boolean isHeldWhole = header.getMethod() == ZipEntry.STORED
                && header.getGeneralPurposeBit().usesDataDescriptor();
        bytes.allow(isHeldWhole ? FileLoader.USUAL_ENTRY_BYTES : Long.MAX_VALUE);
        ZipEntries.Unpacked unpacked = entries.unpack(header, () -> CloseShieldInputStream.wrap(zip));
        bytes.allow(Long.MAX_VALUE);
        return unpacked;
    }

    private static final class ZipStream extends ZipArchiveInputStream {

        ZipStream(InputStream bytes) {
            super(bytes, StandardCharsets.ISO_8859_1.name(), false, true);
        }

        InputStream unread() {
            return in;
        }

        /** Zstandard needs a native library that is not shipped, and a native image must not even refer to it. */
        @Override
        protected InputStream createZstdInputStream(InputStream packed) {
            return InputStream.nullInputStream();
        }
    }
}
