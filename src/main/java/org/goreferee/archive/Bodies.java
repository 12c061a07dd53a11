package org.goreferee.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.FileKind;
import org.goreferee.encoding.SourceText;

/** Tells the kind of a body from its first bytes, since content types are rarely right. */
final class Bodies {

    private static final int TAR_HEADER_BYTES = 512;
    private static final int BUFFER_BYTES = 1 << 16;

    private Bodies() {}

    static Entries open(SeekableByteChannel channel, UnpackBudget intake) throws IOException {
        InputStream body = new BufferedInputStream(new ChannelStream(channel), BUFFER_BYTES);
        byte[] head = peek(body);
        FileKind kind = FileKind.ofBinary(head);
        if (kind == FileKind.ZIP) {
            ZipDirectory directory = ZipDirectory.find(channel);
            return directory == null
                    ? StreamedEntries.ofZip(body, intake, true)
                    : new ZipEntries(directory, channel, intake);
        }
        if (kind == FileKind.GZIP || kind == FileKind.BZIP2) {
            try {
                body = new BufferedInputStream(decompress(kind, body), BUFFER_BYTES);
                head = peek(body);
            } catch (IOException e) {
                throw new NotABatchException(kind.description() + " that is damaged or cut short");
            }
        }
        return openUncompressed(body, head, intake);
    }

    /** The JDK's gzip skips the name in the header, where the library would hold one of any length in memory. */
    private static InputStream decompress(FileKind kind, InputStream body) throws IOException {
        return kind == FileKind.BZIP2
                ? new BZip2CompressorInputStream(body, true)
                : new GZIPInputStream(body, BUFFER_BYTES);
    }

    private static Entries openUncompressed(InputStream body, byte[] head, UnpackBudget intake) throws IOException {
        FileKind kind = FileKind.ofBinary(head);
        if (kind == FileKind.TAR || (kind == null && isOldOrEmptyTar(head))) {
            return StreamedEntries.ofTar(body, intake);
        }
        if (kind == FileKind.ZIP) {
            return StreamedEntries.ofZip(body, intake, false);
        }
        if (kind != null || head.length == 0) {
            throw new NotABatchException(kind != null ? kind.description() : "empty");
        }
        InputStream text = new CountedStream(body, intake);
        Encoding wide = Encoding.ofWide(head);
        byte[] start = head;
        if (wide != null) {
            text = ReaderInputStream.builder()
                    .setReader(new InputStreamReader(text, wide.charset()))
                    .setCharset(StandardCharsets.UTF_8)
                    .get();
            start = new String(head, wide.charset()).getBytes(StandardCharsets.UTF_8);
        }
        SourceText first = new SourceText(start, start.length, "");
        int at = first.skipBlanks(0);
        if (first.at(at) == '[' && first.at(first.skipBlanks(at + 1)) == '{') {
            throw new NotABatchException("a JSON array, where NDJSON has one request on each line and no brackets");
        }
        return first.at(at) == '{'
                ? new LineEntries(text, intake)
                : new GameEntries(text, intake, wide == null ? null : wide.charset());
    }

    private static boolean isOldOrEmptyTar(byte[] head) {
        try {
            return head.length == TAR_HEADER_BYTES
                    && (Arrays.equals(head, new byte[TAR_HEADER_BYTES]) || TarUtils.verifyCheckSum(head));
        } catch (IllegalArgumentException noChecksumThere) {
            return false;
        }
    }

    private static byte[] peek(InputStream body) throws IOException {
        body.mark(TAR_HEADER_BYTES);
        byte[] head = body.readNBytes(TAR_HEADER_BYTES);
        body.reset();
        return head;
    }
}
