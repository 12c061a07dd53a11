package org.goreferee.api;

import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.goreferee.i18n.Locales;
import org.jboss.logging.Logger;

/** Loads the locales at the start, so that a broken file stops the service instead of failing a request. */
@Singleton
class LocalesProducer {
    private static final Logger LOG = Logger.getLogger(LocalesProducer.class);

    @Produces
    @Singleton
    @Startup
    Locales locales(LocalesConfig config) {
        Locales locales = Locales.load(config.folder());
        locales.warnings().forEach(LOG::warn);
        return locales;
    }
}
