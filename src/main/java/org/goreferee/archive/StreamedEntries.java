package org.goreferee.archive;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.encoding.FileNames;
import org.jspecify.annotations.Nullable;

/** The files of an archive that is read from front to back: a tar, or a zip whose directory is out of reach. */
final class StreamedEntries implements Entries {

    /** Latin-1 keeps the bytes of a name, so that its real charset can be found afterwards. */
    private static final String RAW_NAMES = StandardCharsets.ISO_8859_1.name();

    /** The library holds a header in memory, however long it claims to be. */
    private static final int MOST_HEADER_BYTES = 1 << 18;

    /** Zstandard needs a native library that is not shipped, and a native image must not even refer to it. */
    private static final class ZipStream extends ZipArchiveInputStream {
        ZipStream(InputStream source) {
            super(source, RAW_NAMES, true);
        }

        @Override
        protected InputStream createZstdInputStream(InputStream packed) throws IOException {
            throw new IOException("Zstandard is not supported");
        }
    }

    private static final Pattern PAX_PATH = Pattern.compile("\\d path=([^\n]*)\n");

    private final CountedStream source;
    private final ArchiveInputStream<?> archive;
    private final UnpackBudget intake;
    private final boolean isCutShort;
    private final FileNames names = new FileNames();
    private final byte[] discarded = new byte[1 << 13];
    private byte[] rawHeader = new byte[0];

    private StreamedEntries(
            CountedStream source, ArchiveInputStream<?> archive, UnpackBudget intake, boolean isCutShort) {
        this.source = source;
        this.archive = archive;
        this.intake = intake;
        this.isCutShort = isCutShort;
    }

    static StreamedEntries ofTar(InputStream body, UnpackBudget intake) {
        CountedStream source = new CountedStream(body, intake);
        return new StreamedEntries(source, new TarArchiveInputStream(source, RAW_NAMES), intake, false);
    }

    static StreamedEntries ofZip(InputStream body, UnpackBudget intake, boolean isCutShort) {
        CountedStream source = new CountedStream(body, intake);
        return new StreamedEntries(source, new ZipStream(source), intake, isCutShort);
    }

    @Override
    public @Nullable Entry next() throws IOException {
        try {
            for (ArchiveEntry header = nextHeader(); header != null; header = nextHeader()) {
                Entry entry = read(header);
                if (entry != null) {
                    return entry;
                }
            }
        } catch (LimitExceededException | CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new IOException("an entry's header is broken", e);
        }
        // The checksum of a gzip file comes last.
        source.transferTo(OutputStream.nullOutputStream());
        if (isCutShort) {
            throw new EOFException();
        }
        return null;
    }

    private @Nullable ArchiveEntry nextHeader() throws IOException {
        // A zip's whole directory is passed over in search of a next header, and is not kept.
        source.startHeader(archive instanceof TarArchiveInputStream ? MOST_HEADER_BYTES : 0);
        ArchiveEntry header = archive.getNextEntry();
        rawHeader = source.endHeader();
        return header;
    }

    private @Nullable Entry read(ArchiveEntry header) throws IOException {
        String name = decode(header.getName());
        InputStream content = archive;
        boolean isFile = !header.isDirectory();
        if (header instanceof TarArchiveEntry tar) {
            isFile &= !tar.isLink() && !tar.isSymbolicLink();
            // The holes of a sparse file are unpacked without being read.
            intake.count(tar.isSparse() ? tar.getRealSize() : 0);
        } else {
            content = new CountedStream(archive, intake);
        }
        Entry entry = null;
        if (isFile && !UnpackBudget.isClutter(name)) {
            entry = intake.read(name, header.getSize(), content);
        } else {
            intake.skip();
        }
        while (content.read(discarded) >= 0) {
            intake.checkCancelled();
        }
        return entry;
    }

    /** The library has already decoded a name that the archive marks as Unicode, which in PAX it may not be. */
    private String decode(String name) {
        if (name.indexOf('\uFFFD') >= 0) {
            Matcher path = PAX_PATH.matcher(new String(rawHeader, StandardCharsets.ISO_8859_1));
            return path.find() ? names.decode(path.group(1).getBytes(StandardCharsets.ISO_8859_1)) : name;
        }
        boolean isRaw = name.chars().allMatch(character -> character <= 0xFF);
        return isRaw ? names.decode(name.getBytes(StandardCharsets.ISO_8859_1)) : name;
    }

    @Override
    public void close() throws IOException {
        archive.close();
    }
}
