package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.input.ReaderInputStream;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.FileKind;
import org.jspecify.annotations.Nullable;

/** An upload of many games. Its kind is told from its bytes, since content types are rarely right. */
public final class Archive implements EntrySource {

    private enum UploadKind {
        ZIP,
        TAR,
        NDJSON,
        COLLECTION,
        OTHER_FORMAT
    }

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
        UploadKind kind = kindOf(upload, head);
        switch (kind) {
            case TAR -> new TarReader(new FileLoader(limits, limited)).read(upload);
            case ZIP -> new ZipReader(upload, head, new FileLoader(limits, limited)).read();
            case OTHER_FORMAT -> readOneGame(upload, limited);
            case NDJSON, COLLECTION -> {
                Charset wide = wideCharset(head);
                try (InputStream text = asUtf8(upload.open(), wide)) {
                    if (kind == UploadKind.NDJSON) {
                        new LineSplitter(text, limits, limited).read();
                    } else {
                        new CollectionSplitter(text, wide, limits, limited).read();
                    }
                }
            }
        }
    }

    /** Whether the upload could as well be read as one game file, since it is neither packed nor NDJSON. */
    public boolean isPlainFile() throws IOException {
        try {
            UploadBytes upload = new UploadBytes(channel, limits);
            UploadKind kind = kindOf(upload, upload.head());
            return !upload.isCompressed() && (kind == UploadKind.COLLECTION || kind == UploadKind.OTHER_FORMAT);
        } catch (BatchRefusedException e) {
            return false;
        }
    }

    private static UploadKind kindOf(UploadBytes upload, byte[] head) throws IOException {
        FileKind binary = FileKind.ofBinary(head);
        if (binary == FileKind.TAR || (binary == null && TarReader.isTarWithoutSignature(head))) {
            return UploadKind.TAR;
        }
        if (binary == FileKind.ZIP || (binary == null && ZipReader.isBehindOtherData(head, upload))) {
            if (binary == null && FileLoader.startsLikeSgf(head)) {
                throw BatchRefusedException.ofKind("SGF with a zip archive behind it");
            }
            return UploadKind.ZIP;
        }
        if (binary != null || head.length == 0) {
            throw BatchRefusedException.ofKind(binary != null ? binary.description() : "empty");
        }
        if (FileLoader.isOtherFormat(head)) {
            return UploadKind.OTHER_FORMAT;
        }
        Charset wide = wideCharset(head);
        byte[] start = wide == null ? head : new String(head, wide).getBytes(StandardCharsets.UTF_8);
        return LineSplitter.isNdjson(start) ? UploadKind.NDJSON : UploadKind.COLLECTION;
    }

    /** Only SGF has collections. */
    private void readOneGame(UploadBytes upload, EntrySink sink) throws IOException {
        String name = CollectionSplitter.nameOf(1);
        try (InputStream content = upload.open()) {
            Entry entry = new FileLoader(limits, sink).load(name, Modified.UNKNOWN, -1, content);
            sink.accept(entry instanceof Entry.File file ? new Entry.CollectionGame(name, 1, file.bytes()) : entry);
        }
    }

    private static @Nullable Charset wideCharset(byte[] head) {
        Encoding wide = Encoding.ofWide(head);
        return wide == null ? null : wide.charset();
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
                throw new LimitExceeded(Limit.BATCH_FILES, limits.files());
            }
            sink.accept(entry);
        }

        @Override
        public void beforeHolding(int bytes) {
            sink.beforeHolding(bytes);
        }

        @Override
        public void offerContent(String name, Modified modified, InputStream content) throws IOException {
            sink.offerContent(name, modified, content);
        }
    }
}
