package org.goreferee.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;
import org.goreferee.Referee;
import org.goreferee.api.Counters;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Settings;
import org.goreferee.api.Spools;
import org.goreferee.http.jobs.Workers;
import org.jboss.logging.Logger;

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
        return new MemoryBudget(settings.work());
    }

    @Produces
    @Singleton
    Spools spools(Settings settings) {
        return new Spools(settings.spool());
    }

    /** Made at the start, so that a broken locale file stops the service and fails no request. */
    @Produces
    @Singleton
    @Startup
    Referee referee(Settings settings, Workers workers) {
        Referee referee = settings.referee()
                .helpers(workers.helpers(), settings.work().threads() - 1)
                .build();
        referee.localeWarnings().forEach(Logger.getLogger(Beans.class)::warn);
        return referee;
    }

    @Produces
    @Singleton
    Games games(Referee referee, ObjectMapper json, Counters counters) {
        return new Games(referee, () -> json, counters);
    }
}
