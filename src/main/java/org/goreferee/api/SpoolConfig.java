package org.goreferee.api;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.util.Optional;

/** The room for bodies on their way in or out. docs/operations.md explains each setting. */
@ConfigMapping(prefix = "referee.spool")
public interface SpoolConfig {

    Optional<MemorySize> memory();

    @WithDefault("4G")
    MemorySize disk();

    Optional<Path> folder();
}
