package org.goreferee.http.transport;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** How much the service takes on at once, and how long it waits for a client. docs/operations.md explains each. */
@ConfigMapping(prefix = "referee")
public interface TransportConfig {
    Work work();

    Spooling spool();

    Client client();

    interface Work {
        OptionalInt threads();

        @WithDefault("256")
        int queue();

        Optional<MemorySize> memory();

        @WithDefault("2")
        int batches();

        @WithDefault("32")
        int batchQueue();
    }

    interface Spooling {
        Optional<MemorySize> memory();

        @WithDefault("4G")
        MemorySize disk();

        Optional<Path> folder();
    }

    interface Client {
        @WithDefault("20s")
        Duration uploadTimeout();

        @WithDefault("8K")
        MemorySize minRate();

        @WithDefault("75s")
        Duration idleTimeout();
    }
}
