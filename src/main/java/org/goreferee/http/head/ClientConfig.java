package org.goreferee.http.head;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** How long the service waits for a client. docs/operations.md explains each setting. */
@ConfigMapping(prefix = "referee.client")
public interface ClientConfig {

    @WithDefault("20s")
    Duration uploadTimeout();

    @WithDefault("8K")
    MemorySize minRate();

    @WithDefault("75s")
    Duration idleTimeout();
}
