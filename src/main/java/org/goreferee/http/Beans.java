package org.goreferee.http;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Settings;
import org.goreferee.api.Spools;

/** Makes beans of the plain objects that the service shares with the command line. */
@Singleton
class Beans {

    @Produces
    @Singleton
    Settings settings(Config config) {
        return Settings.of(config);
    }

    @Produces
    @Singleton
    MemoryBudget memory(Settings settings) {
        return new MemoryBudget(settings.work().memory());
    }

    @Produces
    @Singleton
    Spools spools(Settings settings) {
        return new Spools(settings.spool());
    }
}
