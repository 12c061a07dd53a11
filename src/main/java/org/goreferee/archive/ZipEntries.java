package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.goreferee.archive.ZipDirectory.Item;
import org.goreferee.diagnostic.LimitExceededException;
import org.jspecify.annotations.Nullable;

/** The files of a zip, each found through the directory, so that a damaged one costs only itself. */
final class ZipEntries implements Entries {

    private static final int HEADER = 0x04034B50;
    private static final int HEADER_BYTES = 30;
    private static final int STORED = 0;
    private static final int DEFLATE = 8;
    private static final int DEFLATE_64 = 9;
    private static final int BZIP2 = 12;

    private final ZipDirectory directory;
    private final ChannelStream archive;
    private final UnpackBudget intake;
    private final Inflater inflater = new Inflater(true);

    /** Honest entries do not overlap, so together they cannot be larger than the archive. */
    private long packedBytesLeft;

    ZipEntries(ZipDirectory directory, SeekableByteChannel channel, UnpackBudget intake) throws IOException {
        this.directory = directory;
        this.intake = intake;
        archive = new ChannelStream(channel);
        packedBytesLeft = channel.size();
    }

    @Override
    public @Nullable Entry next() throws IOException {
        for (Item item = directory.next(); item != null; item = directory.next()) {
            Entry entry = UnpackBudget.isClutter(item.name()) ? skip() : read(item);
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    private @Nullable Entry read(Item item) {
        if (item.encrypted()) {
            return unreadable(item, "The entry is encrypted. Pack it without a password.");
        }
        int method = item.method();
        if (method != STORED && method != DEFLATE && method != DEFLATE_64 && method != BZIP2) {
            return unreadable(item, "The entry is packed by method " + method + ". Pack it with deflate.");
        }
        try (CountedStream content = new CountedStream(open(item), intake)) {
            Entry entry = intake.read(item.name(), item.size(), content);
            if (entry instanceof Entry.TooLarge) {
                intake.count(Math.max(0, item.size() - content.total()));
            } else if (entry instanceof Entry.File file && !hasChecksum(file.bytes(), item.crc())) {
                return unreadable(item, "The entry is damaged: its checksum is wrong. Pack it again.");
            }
            return entry;
        } catch (LimitExceededException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // On damaged data the decompressors throw unchecked exceptions too.
            intake.checkCancelled();
            return unreadable(item, "The entry is damaged and cannot be unpacked. Pack it again.");
        }
    }

    private InputStream open(Item item) throws IOException {
        ByteBuffer header = ZipDirectory.read(archive.select(item.offset(), HEADER_BYTES), HEADER_BYTES);
        if (header.getInt(0) != HEADER || item.packedSize() > packedBytesLeft) {
            throw new IOException("no entry starts there");
        }
        archive.select(item.offset() + HEADER_BYTES + header.getChar(26) + header.getChar(28), item.packedSize());
        packedBytesLeft -= item.packedSize();
        inflater.reset();
        return switch (item.method()) {
            case DEFLATE -> new InflaterInputStream(archive, inflater, (int) Math.min(item.packedSize() + 1, 1 << 14));
            case DEFLATE_64 -> new Deflate64CompressorInputStream(archive);
            case BZIP2 -> new BZip2CompressorInputStream(archive);
            default -> archive;
        };
    }

    private static boolean hasChecksum(byte[] bytes, int expected) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue() == expected;
    }

    private @Nullable Entry unreadable(Item item, String reason) {
        return UnpackBudget.isNamedSgf(item.name()) ? new Entry.Unreadable(item.name(), reason) : skip();
    }

    private @Nullable Entry skip() {
        intake.skip();
        return null;
    }

    @Override
    public void close() {
        inflater.end();
    }
}
