package org.goreferee.api;

import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.runtime.configuration.MemorySize;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.microprofile.config.Config;
import org.goreferee.Referee;

/**
 * The settings whose names begin with {@code referee}, for the service and the command line alike. docs/operations.md
 * explains each one.
 *
 * @param localesFolder holds further locale files, or ones that replace ours
 */
public record Settings(Limits limits, Work work, SpoolRoom spool, Client client, Optional<Path> localesFolder) {

    /** A file is held in one array. */
    private static final int MAX_FILE_BYTES = 512 << 20;

    /** Jobs on small files reserve nothing in the {@link MemoryBudget}, so the heap bounds their number instead. */
    private static final long HEAP_PER_THREAD = 96 << 20;

    /** The largest inputs that are taken. */
    public record Limits(
            int fileBytes, int fileNodes, int lineMoves, long batchBytes, long batchUnpackedBytes, int batchFiles) {}

    /** How much work is taken on at once. */
    public record Work(int threads, int queue, long memory, long countMemory, int batches, int batchQueue) {}

    /** The room for bodies on their way in or out. */
    public record SpoolRoom(long memory, long disk, Path folder) {}

    /** How long the service waits for a client. The least rate is in bytes a second. */
    public record Client(Duration uploadTimeout, long minRate, Duration idleTimeout) {}

    /** @throws IllegalArgumentException if a setting is misspelled, or has a value that cannot be used */
    public static Settings of(Config config) {
        Source source = new Source(config);
        long heap = Runtime.getRuntime().maxMemory();
        int cores = Runtime.getRuntime().availableProcessors();
        Settings settings = new Settings(
                new Limits(
                        (int) source.bytes("limits.file-bytes", 16 << 20, MAX_FILE_BYTES),
                        source.count("limits.file-nodes", 1_000_000, 0),
                        source.count("limits.line-moves", 100_000, 0),
                        source.bytes("limits.batch-bytes", 1L << 30),
                        source.bytes("limits.batch-unpacked-bytes", 4L << 30),
                        source.count("limits.batch-files", 500_000, 0)),
                new Work(
                        source.count("work.threads", (int) Math.max(1, Math.min(cores, heap / HEAP_PER_THREAD)), 1),
                        source.count("work.queue", 256, 0),
                        source.bytes("work.memory", heap / 2),
                        source.bytes("work.count-memory", heap / 8 * 3),
                        source.count("work.batches", 2, 1),
                        source.count("work.batch-queue", 32, 0)),
                new SpoolRoom(
                        source.bytes("spool.memory", heap / 12),
                        source.bytes("spool.disk", 4L << 30),
                        source.path("spool.folder").orElse(Path.of(System.getProperty("java.io.tmpdir")))),
                new Client(
                        source.time("client.upload-timeout", Duration.ofSeconds(20)),
                        Math.max(1, source.bytes("client.min-rate", 8 << 10)),
                        source.time("client.idle-timeout", Duration.ofSeconds(75))),
                source.path("locales.folder"));
        source.refuseUnknownNames();
        return settings;
    }

    /** Begins the referee that these settings describe. */
    public Referee.Builder referee() {
        Referee.Builder builder = Referee.builder()
                .fileBytes(limits.fileBytes())
                .fileNodes(limits.fileNodes())
                .lineMoves(limits.lineMoves());
        localesFolder.ifPresent(builder::localeFolder);
        return builder;
    }

    /** Reads the settings, and remembers their names. */
    private static final class Source {
        private final Config config;
        private final Set<String> known = new HashSet<>();

        Source(Config config) {
            this.config = config;
        }

        int count(String name, int fallback, int least) {
            int count = read(name, "a whole number", Integer::valueOf).orElse(fallback);
            if (count < least) {
                throw new IllegalArgumentException("referee." + name + " must be at least " + least + ".");
            }
            return count;
        }

        long bytes(String name, long fallback) {
            return read(name, "a size such as 16M", text -> MemorySize.of(text).asLongValue())
                    .orElse(fallback);
        }

        long bytes(String name, long fallback, long most) {
            long bytes = bytes(name, fallback);
            if (bytes > most) {
                throw new IllegalArgumentException("referee." + name + " may be at most " + (most >> 20) + "M.");
            }
            return bytes;
        }

        Duration time(String name, Duration fallback) {
            return read(name, "a time such as 20s", DurationConverter::parseDuration)
                    .orElse(fallback);
        }

        Optional<Path> path(String name) {
            return read(name, "a folder", Path::of);
        }

        /** A misspelled limit would otherwise leave the default in force without a word. */
        void refuseUnknownNames() {
            for (String name : config.getPropertyNames()) {
                if (name.matches("referee\\.(limits|work|spool|client|locales)\\..*")
                        && !known.contains(dotted(name))) {
                    throw new IllegalArgumentException(name + " is not a setting. docs/operations.md lists them.");
                }
            }
        }

        private <T> Optional<T> read(String name, String expected, Function<String, T> parser) {
            String key = "referee." + name;
            known.add(dotted(key));
            Optional<String> text = config.getOptionalValue(key, String.class);
            try {
                return text.map(String::strip).map(parser);
            } catch (IllegalArgumentException | ArithmeticException e) {
                throw new IllegalArgumentException(
                        key + " must be " + expected + ", not \"" + text.orElseThrow() + "\".", e);
            }
        }

        /** The name of an environment variable does not tell a hyphen from a dot. */
        private static String dotted(String name) {
            return name.replace('-', '.');
        }
    }
}
