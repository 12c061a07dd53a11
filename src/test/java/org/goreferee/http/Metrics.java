package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Reads the service's Prometheus metrics. */
final class Metrics {
    private static final int MOST_POLLS = 1200;

    private Metrics() {}

    /** The sum of the series that begin so. */
    static double value(String prefix) {
        List<String> series = given().accept("text/plain")
                .get("/q/metrics")
                .asString()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .toList();
        assertThat(series).as(prefix).isNotEmpty();
        return series.stream()
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    static void await(String prefix, double wanted) throws InterruptedException {
        for (int polls = 0; polls < MOST_POLLS && value(prefix) != wanted; polls++) {
            Thread.sleep(50);
        }
        assertThat(value(prefix)).as(prefix).isEqualTo(wanted);
    }

    /** Waits until no job runs and no body is held. */
    static void awaitIdle() throws InterruptedException {
        await("referee_jobs_", 0);
        await("referee_spool_bytes", 0);
    }
}
