package org.goreferee.batch;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ExtraFieldUtils;
import org.apache.commons.compress.archivers.zip.X5455_ExtendedTimestamp;
import org.apache.commons.compress.archivers.zip.ZipExtraField;
import org.apache.commons.compress.archivers.zip.ZipLong;
import org.apache.commons.lang3.ObjectUtils;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.goreferee.archive.BatchRefusedException;
import org.goreferee.archive.Modified;

/** Writes cleaned files as a zip. A zip that is not finished has no directory, so no program takes it for whole. */
final class ZipDestination implements Destination, AutoCloseable {

    /** What the JDK holds for each entry until the zip is finished, besides its name. */
    private static final int BYTES_PER_ENTRY = 240;

    /** What it holds for all the zips that this process is writing. */
    private static final AtomicLong ALL_HELD_BYTES = new AtomicLong();

    private static final LocalDateTime LAST_CLOCK = LocalDateTime.of(2107, 12, 31, 23, 59, 58);

    private final ZipOutputStream zip;
    private long heldBytes;

    /** The stream stays the caller's to close. */
    ZipDestination(OutputStream out) {
        zip = new ZipOutputStream(new BufferedOutputStream(out));
    }

    /** Stops a batch before the directories of the zips fill the heap. */
    static void requireRoom() {
        if (ALL_HELD_BYTES.get() > Runtime.getRuntime().maxMemory() / 5 * 3) {
            throw new BatchRefusedException(
                    "There is no memory to list more files in a zip. Clean the rest separately, or raise -Xmx.");
        }
    }

    @Override
    public void write(String path, Modified modified, Content content) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        Instant instant = modified.instant();
        // The JDK would spell the first second of 1980, and any time that a zip cannot hold, in this machine's zone.
        entry.setTimeLocal(ObjectUtils.median(Modified.UNKNOWN.clock().plusSeconds(1), modified.clock(), LAST_CLOCK));
        if (instant != null) {
            // The JDK's own setter would overwrite the clock.
            X5455_ExtendedTimestamp exact = new X5455_ExtendedTimestamp();
            exact.setModifyTime(new ZipLong(Math.min(instant.getEpochSecond(), Integer.MAX_VALUE)));
            entry.setExtra(ExtraFieldUtils.mergeLocalFileDataData(new ZipExtraField[] {exact}));
        }
        zip.putNextEntry(entry);
        content.writeTo(zip);
        zip.closeEntry();
        long cost = BYTES_PER_ENTRY + 2L * path.length();
        heldBytes += cost;
        ALL_HELD_BYTES.addAndGet(cost);
    }

    boolean isEmpty() {
        return heldBytes == 0;
    }

    @Override
    public void finish() throws IOException {
        zip.finish();
        zip.flush();
    }

    @Override
    public void close() {
        ALL_HELD_BYTES.addAndGet(-heldBytes);
    }
}
