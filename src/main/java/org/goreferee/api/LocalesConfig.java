package org.goreferee.api;

import io.smallrye.config.ConfigMapping;
import java.nio.file.Path;
import java.util.Optional;

@ConfigMapping(prefix = "referee.locales")
public interface LocalesConfig {
    /** A folder of further or overriding locale files, read at the start. */
    Optional<Path> folder();
}
