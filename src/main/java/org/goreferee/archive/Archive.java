package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.apache.commons.io.input.ReaderInputStream;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.FileKind;
import org.jspecify.annotations.Nullable;

/** An upload of many games. Its kind is told from its bytes, since content types are rarely right. */
public final class Archive implements EntrySource {

    private final SeekableByteChannel channel;
    private final ArchiveLimits limits;

    /** The channel stays the caller's to close. */
    public Archive(SeekableByteChannel channel, ArchiveLimits limits) {
        this.channel = channel;
        this.limits = limits;
    }

    @Override
    public void read(EntrySink sink) throws IOException {
        EntrySink limited = new FileLimit(sink);
        UploadBytes upload = new UploadBytes(channel, limits);
        byte[] head = upload.head();
        FileKind kind = FileKind.ofBinary(head);
        if (kind == FileKind.TAR || (kind == null && TarReader.isTarWithoutSignature(head))) {
            new TarReader(new FileLoader(limits, limited)).read(upload);
        } else if (kind == FileKind.ZIP || (kind == null && ZipReader.isBehindOtherData(head, upload))) {
            new ZipReader(upload, new FileLoader(limits, limited)).read();
        } else if (kind != null || head.length == 0) {
            throw new NotABatchException(kind != null ? kind.description() : "empty");
        } else {
            readText(upload, head, limited);
        }
    }

    private void readText(UploadBytes upload, byte[] head, EntrySink sink) throws IOException {
        Encoding encoding = Encoding.ofWide(head);
        Charset wide = encoding == null ? null : encoding.charset();
        try (InputStream text = asUtf8(upload.openAt(0), wide)) {
            if (LineSplitter.isNdjson(wide == null ? head : new String(head, wide).getBytes(StandardCharsets.UTF_8))) {
                new LineSplitter(text, limits, sink).read();
            } else {
                new CollectionSplitter(text, wide, limits, sink).read();
            }
        }
    }

    private static InputStream asUtf8(InputStream text, @Nullable Charset wide) throws IOException {
        if (wide == null) {
            return text;
        }
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(text, wide))
                .setCharset(StandardCharsets.UTF_8)
                .get();
    }

    private final class FileLimit implements EntrySink {
        private final EntrySink sink;
        private int files;

        FileLimit(EntrySink sink) {
            this.sink = sink;
        }

        @Override
        public void accept(Entry entry) throws IOException {
            UnpackBudget.stopIfInterrupted();
            if (!(entry instanceof Entry.Skipped) && files++ == limits.files()) {
                throw new LimitExceededException(Limit.BATCH_FILES, limits.files());
            }
            sink.accept(entry);
        }

        @Override
        public void offerContent(String name, Instant modified, InputStream content) throws IOException {
            sink.offerContent(name, modified, content);
        }
    }
}
