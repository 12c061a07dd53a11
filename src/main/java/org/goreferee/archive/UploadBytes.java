package org.goreferee.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.goreferee.encoding.FileKind;
import org.jspecify.annotations.Nullable;

/** The bytes of an upload with its gzip or bzip2 undone. Several streams may read them at once, from any offset. */
final class UploadBytes {

    private static final int HEAD_BYTES = 1 << 16;

    private final SeekableByteChannel channel;
    private final UnpackBudget budget;
    private final @Nullable FileKind compression;

    UploadBytes(SeekableByteChannel channel, ArchiveLimits limits) throws IOException {
        this.channel = channel;
        budget = new UnpackBudget(limits.unpackedBytes());
        FileKind kind = FileKind.ofBinary(new ChannelStream(0).readNBytes(TarReader.BLOCK_BYTES));
        compression = kind == FileKind.GZIP || kind == FileKind.BZIP2 ? kind : null;
    }

    boolean isCompressed() {
        return compression != null;
    }

    /** The first bytes, or as many of them as can be unpacked. */
    byte[] head() throws IOException {
        byte[] head = new byte[HEAD_BYTES];
        int length = 0;
        try (InputStream bytes = new MeteredStream(unpacked(), new UnpackBudget(HEAD_BYTES), 0)) {
            for (int read = 0; read >= 0 && length < head.length; length += Math.max(0, read)) {
                read = bytes.read(head, length, Math.min(TarReader.BLOCK_BYTES, head.length - length));
            }
        } catch (DamagedArchiveException e) {
            if (compression == null) {
                throw e;
            }
            if (length < TarReader.BLOCK_BYTES) {
                throw new NotABatchException(compression.description() + " that is damaged or cut short");
            }
        }
        return Arrays.copyOf(head, length);
    }

    /** The last bytes as they were sent. */
    byte[] tail(int length) throws IOException {
        return new ChannelStream(Math.max(0, channel.size() - length)).readAllBytes();
    }

    MeteredStream openAt(long offset) throws IOException {
        if (compression == null) {
            return new MeteredStream(new BufferedInputStream(new ChannelStream(offset)), budget, offset);
        }
        MeteredStream bytes = new MeteredStream(new BufferedInputStream(unpacked()), budget, 0);
        bytes.skip(offset);
        return bytes;
    }

    private InputStream unpacked() throws IOException {
        InputStream sent = new BufferedInputStream(new ChannelStream(0));
        if (compression == null) {
            return sent;
        }
        return DamagedArchiveException.onFailure(() ->
                compression == FileKind.GZIP ? new GzipMembers(sent) : new BZip2CompressorInputStream(sent, true));
    }

    /** A view of the channel that has a position of its own, and does not close it. */
    private final class ChannelStream extends BlockStream {

        /** The JDK keeps a native buffer for each thread, of the size of its largest read. */
        private static final int MAX_READ_BYTES = 1 << 16;

        private long position;

        ChannelStream(long position) {
            this.position = position;
        }

        @Override
        int readBlock(byte[] buffer, int offset, int length) throws IOException {
            if (position >= channel.size()) {
                return -1;
            }
            int read =
                    channel.position(position).read(ByteBuffer.wrap(buffer, offset, Math.min(length, MAX_READ_BYTES)));
            position += Math.max(0, read);
            return read;
        }

        /** Gzip asks this to learn whether another member follows. */
        @Override
        public int available() throws IOException {
            return position < channel.size() ? 1 : 0;
        }
    }
}
