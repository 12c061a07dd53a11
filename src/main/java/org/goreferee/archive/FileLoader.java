package org.goreferee.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.goreferee.FileScan;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;

/** Decides which files of an archive or a folder are games, and loads those within the limits. */
public final class FileLoader implements AutoCloseable {

    /** Whoever holds more than this of one entry needs the {@link #TURN}. */
    static final int USUAL_ENTRY_BYTES = 2 << 20;

    /**
     * Lets one batch at a time hold a large entry. An entry is unpacked before its job is charged to the memory budget,
     * and a few kilobytes of zip can unpack to the largest file.
     */
    private static final Lock TURN = new ReentrantLock(true);

    private static final List<String> ENDINGS = List.of(".sgf", ".gib", ".ngf", ".ugf", ".ugi");

    private final ArchiveLimits limits;
    private final EntrySink sink;
    private final UnpackBudget budget;
    private final Function<byte[], String> names = FileScan.nameDecoder();
    private int files;
    private boolean hasTurn;

    public FileLoader(ArchiveLimits limits, EntrySink sink) {
        this.limits = limits;
        this.sink = sink;
        budget = new UnpackBudget(limits.unpackedBytes());
    }

    public static boolean isNamedAsGame(String name) {
        return ENDINGS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** Folders, and the twin that macOS adds to each file, are never games, whatever they are called. */
    static boolean isClutter(String name) {
        String path = "/" + name.replace('\\', '/');
        return path.endsWith("/") || path.contains("/__MACOSX/") || path.startsWith("._", path.lastIndexOf('/') + 1);
    }

    /** Decodes a name that is in whatever charset its maker's system used. */
    public String decodeName(byte[] name) {
        return names.apply(name);
    }

    /**
     * Loads a game file, and offers any other to the sink. The entry is the caller's to hand over.
     *
     * @param declaredSize what the archive claims, which is not trusted; negative if unknown
     */
    public Entry load(String name, Modified modified, long declaredSize, InputStream source) throws IOException {
        if (isClutter(name)) {
            return new Entry.Skipped(name, true);
        }
        InputStream content = metered(source);
        byte[] head = content.readNBytes(FileScan.HEAD_BYTES);
        boolean isGame = isNamedAsGame(name) || FileScan.gameFormat(head).isPresent();
        if (isGame && declaredSize <= limits.fileBytes()) {
            head = readUpToLimit(join(head, content));
            if (head.length <= limits.fileBytes()) {
                return new Entry.File(name, modified, head);
            }
        }
        sink.offerContent(name, modified, join(head, content));
        return isGame ? tooLarge(name) : new Entry.Skipped(name, false);
    }

    /** Hands an entry to the sink, unless it is one more than a batch may have. */
    void handOver(Entry entry) throws IOException {
        UnpackBudget.stopIfInterrupted();
        if (!(entry instanceof Entry.Skipped) && files++ == limits.files()) {
            throw new LimitExceeded(Limit.BATCH_FILES, limits.files());
        }
        sink.accept(entry);
    }

    /** All of an entry, or one byte more than a file may have. */
    byte[] readUpToLimit(InputStream content) throws IOException {
        int wanted = limits.fileBytes() + 1;
        beforeHolding(USUAL_ENTRY_BYTES);
        byte[] start = content.readNBytes(Math.min(wanted, USUAL_ENTRY_BYTES));
        if (start.length < USUAL_ENTRY_BYTES) {
            return start;
        }
        beforeHolding(wanted);
        return join(start, content).readNBytes(wanted);
    }

    /** Reads to the end of an entry. A library would do that itself, but past the limit on unpacked bytes too. */
    void drain(InputStream rest) throws IOException {
        IOUtils.consume(metered(rest));
    }

    /** Takes the turn before a large entry, and gives it up before a usual one. */
    void beforeHolding(int bytes) {
        if (bytes <= USUAL_ENTRY_BYTES) {
            close();
        } else if (!hasTurn) {
            try {
                TURN.lockInterruptibly();
                hasTurn = true;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                UnpackBudget.stopIfInterrupted();
            }
        }
    }

    @Override
    public void close() {
        if (hasTurn) {
            hasTurn = false;
            TURN.unlock();
        }
    }

    Entry tooLarge(String name) {
        return new Entry.TooLarge(name, new LimitExceeded(Limit.FILE_BYTES, limits.fileBytes()));
    }

    ArchiveLimits limits() {
        return limits;
    }

    EntrySink sink() {
        return sink;
    }

    /** The bytes that were read ahead, and then the rest, which stays open. */
    static InputStream join(byte[] head, InputStream rest) {
        return new SequenceInputStream(new ByteArrayInputStream(head), CloseShieldInputStream.wrap(rest));
    }

    private InputStream metered(InputStream source) {
        return new MeteredStream(source, budget);
    }
}
