package org.goreferee.http.transport;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.MemorySize;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;

/** The memory and the disk that all bodies on their way in or out share. */
@Singleton
public class Spools {
    private static final int HEAP_SHARE = 12;

    private final long memoryLimit;
    private final long diskLimit;
    private final Path folder;
    private final AtomicLong memory = new AtomicLong();
    private final AtomicLong disk = new AtomicLong();

    Spools(TransportConfig config, MeterRegistry meters) {
        memoryLimit = config.spool()
                .memory()
                .map(MemorySize::asLongValue)
                .orElse(Runtime.getRuntime().maxMemory() / HEAP_SHARE);
        diskLimit = config.spool().disk().asLongValue();
        folder = config.spool().folder().orElseGet(() -> Path.of(System.getProperty("java.io.tmpdir")));
        Gauge.builder("referee.spool.bytes", memory, AtomicLong::get)
                .description("Bytes of bodies on their way in or out")
                .tag("place", "memory")
                .register(meters);
        Gauge.builder("referee.spool.bytes", disk, AtomicLong::get)
                .description("Bytes of bodies on their way in or out")
                .tag("place", "disk")
                .register(meters);
    }

    /** Stops the start, instead of the first large request, if the folder cannot be written. */
    void checkFolder(@Observes StartupEvent start) {
        try {
            newFile().close();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write to " + folder + ": set referee.spool.folder", e);
        }
    }

    /** Counts bytes taken, or given back if negative, and tells whether all spools together are within bounds. */
    boolean countMemory(long bytes) {
        return memory.addAndGet(bytes) <= memoryLimit;
    }

    boolean countDisk(long bytes) {
        return disk.addAndGet(bytes) <= diskLimit;
    }

    /** On POSIX systems the file loses its name at once, so not even a killed process leaves it behind. */
    FileChannel newFile() throws IOException {
        Path path = Files.createTempFile(folder, "go-referee-", ".spool");
        return FileChannel.open(
                path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
    }
}
