package org.goreferee.batch;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ExtraFieldUtils;
import org.apache.commons.compress.archivers.zip.X5455_ExtendedTimestamp;
import org.apache.commons.compress.archivers.zip.ZipExtraField;
import org.apache.commons.compress.archivers.zip.ZipLong;
import org.apache.commons.lang3.ObjectUtils;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.goreferee.archive.Modified;

/** Writes cleaned files as a zip. A zip that is not finished has no directory, so no program takes it for whole. */
final class ZipDestination implements Destination {

    /** What the JDK holds for each entry until the zip is finished, besides its name. */
    private static final int BYTES_PER_ENTRY = 210;

    private static final LocalDateTime LAST_CLOCK = LocalDateTime.of(2107, 12, 31, 23, 59, 58);

    private final ZipOutputStream zip;
    private final HeldMemory held;
    private boolean isEmpty = true;

    /** The stream stays the caller's to close. */
    ZipDestination(OutputStream out, HeldMemory held) {
        this.held = held;
        zip = new ZipOutputStream(new BufferedOutputStream(out));
    }

    @Override
    public void write(String path, Modified modified, Content content) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        Instant instant = modified.instant();
        // The JDK would spell the first second of 1980, and any time that a zip cannot hold, in this machine's zone.
        entry.setTimeLocal(ObjectUtils.median(Modified.UNKNOWN.clock().plusSeconds(1), modified.clock(), LAST_CLOCK));
        if (instant != null) {
            // The JDK's own setter would overwrite the clock. It also takes the instant from an extra field, and keeps
            // it.
            X5455_ExtendedTimestamp exact = new X5455_ExtendedTimestamp();
            exact.setModifyTime(new ZipLong(Math.min(instant.getEpochSecond(), Integer.MAX_VALUE)));
            entry.setExtra(ExtraFieldUtils.mergeLocalFileDataData(new ZipExtraField[] {exact}));
            entry.setExtra(null);
        }
        held.add(BYTES_PER_ENTRY + 2L * path.length());
        isEmpty = false;
        // The next entry, or the end of the zip, closes this one. So the zip stays sound if the content fails.
        zip.putNextEntry(entry);
        content.writeTo(zip);
    }

    boolean isEmpty() {
        return isEmpty;
    }

    @Override
    public void finish() throws IOException {
        zip.finish();
        zip.flush();
    }
}
