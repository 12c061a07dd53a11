package org.goreferee.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.eclipse.microprofile.config.Config;
import org.goreferee.Referee;
import org.goreferee.api.Counters;
import org.goreferee.api.Games;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Settings;
import org.goreferee.api.Spools;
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
        return new MemoryBudget(settings.work().memory());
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
    Referee referee(Settings settings) {
        int helperCount = settings.work().threads() - 1;
        // A large collection is validated with the help of any thread that is free. No helper ever waits in a queue.
        Executor helpers = new ThreadPoolExecutor(
                0,
                Math.max(1, helperCount),
                1,
                TimeUnit.MINUTES,
                new SynchronousQueue<>(),
                BasicThreadFactory.builder()
                        .namingPattern("referee-helper-%d")
                        .daemon(true)
                        .build(),
                new ThreadPoolExecutor.DiscardPolicy());

        Referee referee = settings.referee().helpers(helpers, helperCount).build();
        referee.localeWarnings().forEach(Logger.getLogger(Beans.class)::warn);
        return referee;
    }

    @Produces
    @Singleton
    Games games(Referee referee, ObjectMapper json, Counters counters) {
        return new Games(referee, () -> json, counters);
    }
}
