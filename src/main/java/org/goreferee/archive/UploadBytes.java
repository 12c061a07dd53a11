package org.goreferee.archive;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;

/** The bytes of an upload. Several streams may read them at once. */
final class UploadBytes {

    private static final int HEAD_BYTES = 1 << 16;

    private final SeekableByteChannel channel;
    private final ArchiveLimits limits;
    private final boolean isGzip;
    private final boolean isBzip2;

    UploadBytes(SeekableByteChannel channel, ArchiveLimits limits) throws IOException {
        this.channel = channel;
        this.limits = limits;
        byte[] start = sent(0, TarReader.BLOCK_BYTES);
        isGzip = GzipCompressorInputStream.matches(start, start.length);
        isBzip2 = BZip2CompressorInputStream.matches(start, start.length)
                && !TarArchiveInputStream.matches(start, start.length);
    }

    boolean isCompressed() {
        return isGzip || isBzip2;
    }

    /** The bytes as they were sent, for random access. */
    ChannelView sent() {
        return new ChannelView(channel);
    }

    /** Some bytes as they were sent, or fewer at the end of the upload. */
    byte[] sent(long offset, int length) throws IOException {
        return Channels.newInputStream(sent().position(offset)).readNBytes(length);
    }

    /** The first bytes with any gzip or bzip2 undone, or as many of them as can be unpacked. */
    byte[] head() throws IOException {
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        try (InputStream bytes = new MeteredStream(unpacked(), new UnpackBudget(HEAD_BYTES))) {
            IOUtils.copyLarge(bytes, head, 0, HEAD_BYTES);
        } catch (DamagedArchiveException e) {
            if (!isCompressed()) {
                throw e;
            }
            if (head.size() < TarReader.BLOCK_BYTES) {
                throw BatchRefusedException.ofKind(
                        (isGzip ? "a gzip" : "a bzip2") + " file that is damaged or cut short");
            }
        }
        return head.toByteArray();
    }

    /** All the bytes, with any gzip or bzip2 undone. */
    MeteredStream open() throws IOException {
        return new MeteredStream(new BufferedInputStream(unpacked()), new UnpackBudget(limits.unpackedBytes()));
    }

    private InputStream unpacked() throws IOException {
        InputStream sent = new BufferedInputStream(Channels.newInputStream(sent()));
        if (!isCompressed()) {
            return sent;
        }
        return DamagedArchiveException.onFailure(
                () -> isGzip ? new GzipMembers(sent) : new BZip2CompressorInputStream(sent, true));
    }
}
