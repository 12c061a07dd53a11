package org.goreferee.api.request;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The largest inputs that the service takes. */
@ConfigMapping(prefix = "referee.limits")
public interface LimitsConfig {
    @WithDefault("16M")
    MemorySize fileBytes();

    @WithDefault("1000000")
    int fileNodes();

    @WithDefault("100000")
    int lineMoves();

    @WithDefault("1G")
    MemorySize batchBytes();

    @WithDefault("4G")
    MemorySize batchUnpackedBytes();

    @WithDefault("500000")
    int batchFiles();
}
