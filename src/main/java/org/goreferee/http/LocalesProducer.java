package org.goreferee.http;

import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.goreferee.text.Locales;
import org.jboss.logging.Logger;

/** Loads the locales at the start, so that a broken file stops the service instead of failing a request. */
@Singleton
class LocalesProducer {
    private static final Logger LOG = Logger.getLogger(LocalesProducer.class);

    @Produces
    @Singleton
    @Startup
    Locales locales(@ConfigProperty(name = "referee.locales.folder") Optional<String> folder) {
        Locales locales = Locales.load(folder.map(Path::of));
        locales.warnings().forEach(LOG::warn);
        return locales;
    }
}
