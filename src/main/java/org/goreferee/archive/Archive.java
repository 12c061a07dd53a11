package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.goreferee.FileScan;
import org.goreferee.GameFile.Format;
import org.goreferee.RefereeException.LimitExceeded;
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
        UploadBytes upload = new UploadBytes(channel, limits);
        byte[] head = upload.head();
        Charset wide = FileScan.wideCharset(head).orElse(null);
        try (FileLoader loader = new FileLoader(limits, sink)) {
            switch (kindOf(upload, head)) {
                case TAR -> new TarReader(loader).read(upload);
                case ZIP -> new ZipReader(upload, head, loader).read();
                case OTHER_FORMAT -> readOneGame(upload.open(), loader);
                case NDJSON -> new LineSplitter(asUtf8(upload.open(), wide), loader).read();
                case COLLECTION ->
                    FileScan.split(
                            asUtf8(upload.open(), wide),
                            wide,
                            limits.fileBytes(),
                            limits.fileNodes(),
                            new Games(loader));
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
        if (ZipArchiveInputStream.matches(head, head.length)) {
            return UploadKind.ZIP;
        }
        Optional<String> binary = FileScan.binaryKind(head);
        if (TarArchiveInputStream.matches(head, head.length)
                || (binary.isEmpty() && TarReader.isTarWithoutSignature(head))) {
            return UploadKind.TAR;
        }
        if (binary.isPresent() || head.length == 0) {
            throw BatchRefusedException.ofKind(binary.orElse("empty"));
        }
        Format format = FileScan.gameFormat(head).orElse(null);
        if (ZipReader.isBehindOtherData(head, upload)) {
            if (format == Format.SGF) {
                throw BatchRefusedException.ofKind("SGF with a zip archive behind it");
            }
            return UploadKind.ZIP;
        }
        if (format != null && format != Format.SGF) {
            return UploadKind.OTHER_FORMAT;
        }
        String start = new String(head, FileScan.wideCharset(head).orElse(StandardCharsets.UTF_8));
        return LineSplitter.isNdjson(start) ? UploadKind.NDJSON : UploadKind.COLLECTION;
    }

    /** Only SGF has collections. */
    private static void readOneGame(InputStream content, FileLoader loader) throws IOException {
        Entry entry = loader.load(Games.nameOf(1), Modified.UNKNOWN, -1, content);
        loader.handOver(
                entry instanceof Entry.File file ? new Entry.CollectionGame(file.name(), 1, file.bytes()) : entry);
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

    /** Makes entries of the games of a collection. */
    private record Games(FileLoader loader) implements FileScan.Parts {

        static String nameOf(int number) {
            return "game " + number;
        }

        @Override
        public void game(int number, byte[] bytes) throws IOException {
            loader.handOver(new Entry.CollectionGame(nameOf(number), number, bytes));
        }

        @Override
        public void tooLarge(int number, InputStream bytes, LimitExceeded limit) throws IOException {
            loader.sink().offerContent(nameOf(number), Modified.UNKNOWN, bytes);
            loader.handOver(new Entry.TooLarge(nameOf(number), limit));
        }

        @Override
        public void beforeHolding(int bytes) {
            loader.beforeHolding(bytes);
        }
    }
}
