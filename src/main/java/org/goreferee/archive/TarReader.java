package org.goreferee.archive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.jspecify.annotations.Nullable;

/** The files of a tar. */
final class TarReader {

    static final int BLOCK_BYTES = 512;

    /** The library holds a header in memory however long it claims to be, and recurses from one header to the next. */
    private static final int MAX_HEADER_BYTES = 1 << 18;

    /** It also keeps every global header of PAX, and applies them all to each entry. Git writes one of 1 KiB. */
    private static final int MAX_GLOBAL_HEADER_BYTES = 1 << 14;

    private static final int SIZE_OFFSET = 124;
    private static final Pattern PAX_PATH = Pattern.compile("\\d path=([^\n]*)\n");

    private final FileLoader loader;

    private final ByteArrayOutputStream rawHeader = new ByteArrayOutputStream();
    private int globalHeaderBytes;

    TarReader(FileLoader loader) {
        this.loader = loader;
    }

    /**
     * Recognises a tar that does not start with the usual signature: an old one by its checksum, an empty one by its zeros,
     * and one whose first header is damaged by a later header.
     */
    static boolean isTarWithoutSignature(byte[] head) {
        for (int start = 0; start + BLOCK_BYTES <= head.length; start += BLOCK_BYTES) {
            byte[] block = Arrays.copyOfRange(head, start, start + BLOCK_BYTES);
            if (start == 0 && (Arrays.equals(block, new byte[BLOCK_BYTES]) || hasChecksum(block))) {
                return true;
            }
            if (TarArchiveInputStream.matches(block, BLOCK_BYTES) && hasChecksum(block)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasChecksum(byte[] block) {
        try {
            return TarUtils.verifyCheckSum(block);
        } catch (IllegalArgumentException noChecksumThere) {
            return false;
        }
    }

    void read(UploadBytes upload) throws IOException {
        // Latin-1 keeps the bytes of a name, so that its real charset can be found afterwards.
        try (HeaderWatch bytes = new HeaderWatch(upload.open());
                TarArchiveInputStream tar = new TarArchiveInputStream(bytes, StandardCharsets.ISO_8859_1.name())) {
            for (TarArchiveEntry header = nextHeader(tar, bytes); header != null; header = nextHeader(tar, bytes)) {
                Entry entry = load(header, tar);
                loader.drain(tar);
                loader.handOver(entry);
            }
            requireEnd(bytes);
        }
    }

    private @Nullable TarArchiveEntry nextHeader(TarArchiveInputStream tar, HeaderWatch bytes) throws IOException {
        bytes.startHeader();
        TarArchiveEntry header = DamagedArchiveException.onFailure(tar::getNextEntry);
        bytes.endHeader();
        if (header != null && !header.isCheckSumOK()) {
            throw new DamagedArchiveException("a header's checksum is wrong");
        }
        globalHeaderBytes +=
                header != null && DamagedArchiveException.onFailure(this::hasGlobalHeader) ? rawHeader.size() : 0;
        if (globalHeaderBytes > MAX_GLOBAL_HEADER_BYTES) {
            throw new DamagedArchiveException("the global headers are too long");
        }
        return header;
    }

    /** Whether a global header was among those just read. Each header is followed by its blocks of data. */
    private boolean hasGlobalHeader() {
        byte[] blocks = rawHeader.toByteArray();
        for (int start = 0; start + BLOCK_BYTES < blocks.length; ) {
            if (blocks[start + TarConstants.LF_OFFSET] == TarConstants.LF_PAX_GLOBAL_EXTENDED_HEADER) {
                return true;
            }
            long size = TarUtils.parseOctalOrBinary(blocks, start + SIZE_OFFSET, TarConstants.SIZELEN);
            start += BLOCK_BYTES
                    * (int) (1 + (Math.max(0, Math.min(size, blocks.length)) + BLOCK_BYTES - 1) / BLOCK_BYTES);
        }
        return false;
    }

    private Entry load(TarArchiveEntry header, InputStream content) throws IOException {
        String name = decode(header.getName());
        if (header.isDirectory() || header.isLink() || header.isSymbolicLink()) {
            return new Entry.Skipped(name, header.isDirectory() || FileLoader.isClutter(name));
        }
        return loader.load(name, Modified.at(header.getLastModifiedTime()), header.getRealSize(), content);
    }

    /** The library stops without a word at a cut, and at a header that has been wiped. A real end is a block of zeros. */
    private void requireEnd(InputStream rest) throws IOException {
        if (rawHeader.size() < BLOCK_BYTES) {
            throw new DamagedArchiveException("the end is missing");
        }
        Padding.require(new ByteArrayInputStream(rawHeader.toByteArray()));
        Padding.require(rest);
    }

    /** The library reads a PAX name as UTF-8. If that garbled it, its bytes are taken from the header again. */
    private String decode(String name) {
        if (name.indexOf('\uFFFD') >= 0) {
            Matcher path = PAX_PATH.matcher(rawHeader.toString(StandardCharsets.ISO_8859_1));
            return path.find() ? loader.decodeName(path.group(1).getBytes(StandardCharsets.ISO_8859_1)) : name;
        }
        boolean isRaw = name.chars().allMatch(character -> character <= 0xFF);
        return isRaw ? loader.decodeName(name.getBytes(StandardCharsets.ISO_8859_1)) : name;
    }

    /** Keeps a copy of the blocks that the library reads in search of a header. */
    private final class HeaderWatch extends BlockStream {
        private final InputStream source;
        private long position;
        private long headerStart = Long.MAX_VALUE;

        HeaderWatch(InputStream source) {
            this.source = source;
        }

        void startHeader() {
            rawHeader.reset();
            headerStart = position + Math.floorMod(-position, BLOCK_BYTES);
        }

        void endHeader() {
            headerStart = Long.MAX_VALUE;
        }

        @Override
        int readBlock(byte[] buffer, int offset, int length) throws IOException {
            int read = source.read(buffer, offset, length);
            position += Math.max(0, read);
            if (read > 0 && position > headerStart) {
                int copied = (int) Math.min(read, position - headerStart);
                rawHeader.write(buffer, offset + read - copied, copied);
                if (rawHeader.size() > MAX_HEADER_BYTES) {
                    throw new DamagedArchiveException("a header is too long");
                }
            }
            return read;
        }

        @Override
        public void close() throws IOException {
            source.close();
        }
    }
}
