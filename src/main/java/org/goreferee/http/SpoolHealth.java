package org.goreferee.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.goreferee.api.Spools;

/** A replica that cannot make a temporary file should get no traffic. One that is merely busy stays ready. */
@Readiness
@Singleton
class SpoolHealth implements HealthCheck {

    private final Spools spools;

    SpoolHealth(Spools spools, MeterRegistry meters) {
        this.spools = spools;
        Map.of("memory", spools.memory(), "disk", spools.disk())
                .forEach((place, quota) -> Gauge.builder("referee.spool.bytes", quota::taken)
                        .description("Bytes of bodies on their way in or out")
                        .tag("place", place)
                        .register(meters));
    }

    /** Stops the start, instead of the first large request. */
    void requireFolder(@Observes StartupEvent start) {
        if (!canMakeAFile()) {
            throw new IllegalStateException("Cannot write to " + spools.folder() + ": set referee.spool.folder");
        }
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("spool").status(canMakeAFile()).build();
    }

    private boolean canMakeAFile() {
        try {
            Files.delete(Files.createTempFile(spools.folder(), "go-referee-", null));
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
