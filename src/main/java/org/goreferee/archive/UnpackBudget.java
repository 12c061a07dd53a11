package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.syntax.GameStarts;
import org.jspecify.annotations.Nullable;

/** What all kinds of body share: which entries count as SGF, and the running totals that the limits bound. */
final class UnpackBudget {

    private static final int SNIFFED_BYTES = 128;
    private static final int FIRST_BUFFER_BYTES = 1 << 16;

    private final BatchLimits limits;
    private volatile boolean cancelled;
    private long unpacked;
    private int skipped;

    UnpackBudget(BatchLimits limits) {
        this.limits = limits;
    }

    BatchLimits limits() {
        return limits;
    }

    int skipped() {
        return skipped;
    }

    void cancel() {
        cancelled = true;
    }

    void checkCancelled() {
        if (cancelled) {
            throw new CancellationException("The batch was cancelled.");
        }
    }

    /** Counts bytes that are, or would be, unpacked. All long reading passes through here. */
    void count(long bytes) {
        checkCancelled();
        if (bytes < 0 || bytes > limits.unpackedBytes() - unpacked) {
            throw new LimitExceededException(Limit.BATCH_UNPACKED_BYTES, limits.unpackedBytes());
        }
        unpacked += bytes;
    }

    void skip() {
        checkCancelled();
        skipped++;
    }

    Entry tooLarge(String name) {
        return new Entry.TooLarge(name, new LimitExceededException(Limit.FILE_BYTES, limits.fileBytes()));
    }

    /** Folders, and the twin that macOS adds to each file, are never games, whatever they are called. */
    static boolean isClutter(String name) {
        String path = "/" + name.replace('\\', '/');
        return path.endsWith("/") || path.contains("/__MACOSX/") || path.startsWith("._", path.lastIndexOf('/') + 1);
    }

    static boolean isNamedSgf(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".sgf");
    }

    /**
     * Reads a file of an archive if it is named as SGF or starts like it; otherwise skips it and returns null.
     *
     * @param declaredSize what the archive claims, which is not trusted; negative if unknown
     */
    @Nullable
    Entry read(String name, long declaredSize, InputStream content) throws IOException {
        byte[] bytes = isNamedSgf(name) ? new byte[0] : content.readNBytes(SNIFFED_BYTES);
        if (!isNamedSgf(name) && !startsLikeSgf(bytes)) {
            skip();
            return null;
        }
        if (declaredSize > limits.fileBytes()) {
            return tooLarge(name);
        }
        int length = bytes.length;
        long expected = declaredSize < 0 ? SNIFFED_BYTES : Math.min(declaredSize, FIRST_BUFFER_BYTES);
        bytes = Arrays.copyOf(bytes, (int) Math.max(length, expected));
        while (true) {
            length += content.readNBytes(bytes, length, bytes.length - length);
            int more = length < bytes.length ? -1 : content.read();
            if (more < 0) {
                return new Entry.File(name, length == bytes.length ? bytes : Arrays.copyOf(bytes, length));
            }
            if (length >= limits.fileBytes()) {
                return tooLarge(name);
            }
            long ceiling = declaredSize > length ? declaredSize : limits.fileBytes();
            bytes = Arrays.copyOf(bytes, (int) Math.min(ceiling, 4L * length + SNIFFED_BYTES));
            bytes[length++] = (byte) more;
        }
    }

    private static boolean startsLikeSgf(byte[] head) {
        SourceText text = new SourceText(head, head.length, "");
        int start = text.skipBlanks(0);
        return text.at(start) == '('
                && (GameStarts.opensRoot(text, start) || text.at(text.skipBlanks(start + 1)) == ';');
    }
}
