package org.goreferee.archive;

import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * When a file was last changed. A zip stores what its maker's clock showed, with no zone, and may add the exact instant.
 * Both are carried as they are, so that neither shifts by the zone of this machine.
 *
 * @param instant null if only the clock is known
 */
public record Modified(LocalDateTime clock, @Nullable Instant instant) {

    /** The first time that a zip can spell. */
    public static final Modified UNKNOWN = new Modified(LocalDateTime.of(1980, 1, 1, 0, 0), null);

    private static final Instant YEAR_10000 = Instant.parse("+10000-01-01T00:00:00Z");

    /** The time of a file in a folder or a tar. Its clock shows UTC. */
    public static Modified at(FileTime time) {
        Instant instant = time.toInstant();
        boolean isPlausible = instant.isAfter(Instant.EPOCH) && instant.isBefore(YEAR_10000);
        return isPlausible ? new Modified(LocalDateTime.ofInstant(instant, ZoneOffset.UTC), instant) : UNKNOWN;
    }

    /** The time to give a file on this machine. A bare clock is read in the local zone, as unzip reads it. */
    public FileTime here() {
        return FileTime.from(
                instant != null ? instant : clock.atZone(ZoneId.systemDefault()).toInstant());
    }
}
