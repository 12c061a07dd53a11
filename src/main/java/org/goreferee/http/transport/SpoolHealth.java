package org.goreferee.http.transport;

import jakarta.inject.Singleton;
import java.io.IOException;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A replica that cannot make a temporary file should get no traffic. One that is merely busy stays ready. */
@Readiness
@Singleton
class SpoolHealth implements HealthCheck {
    private final Spools spools;

    SpoolHealth(Spools spools) {
        this.spools = spools;
    }

    @Override
    public HealthCheckResponse call() {
        try {
            spools.newFile().close();
            return HealthCheckResponse.up("spool");
        } catch (IOException e) {
            return HealthCheckResponse.down("spool");
        }
    }
}
