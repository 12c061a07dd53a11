package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Sends SIGTERM to the packaged jar or, with -Dnative, the binary, while it has a request in hand. */
class StopIT {
    private static final String GAME = "(;SZ[5];B[cc])";
    private static final int MOST_POLLS = 2400;

    private int port;

    @Test
    void itTurnsNewRequestsAwayFinishesTheOldOneAndExits() throws Exception {
        Process server = start();
        try {
            await(() -> readiness() == 200);
            try (Wire begun = new Wire(port)) {
                assertThat(begun.head("/v1/replay", GAME.length(), "Expect: 100-continue")
                                .answer()
                                .status())
                        .isEqualTo(100);

                server.destroy();
                await(() -> readiness() == 503);
                await(() -> status("/v1/variants") == 0);

                assertThat(server.isAlive()).isTrue();
                assertThat(begun.send(GAME).answer().status()).isEqualTo(200);
            }
            assertThat(server.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            server.destroyForcibly();
        }
    }

    /** Its timeouts are too long to end anything here. */
    private Process start() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = System.getProperty("native") != null
                ? new ProcessBuilder(System.getProperty("native.image.path"))
                : new ProcessBuilder(java, "-jar", "target/quarkus-app/quarkus-run.jar");
        builder.environment().put("QUARKUS_HTTP_HOST", "localhost");
        builder.environment().put("QUARKUS_HTTP_PORT", Integer.toString(port));
        builder.environment().put("QUARKUS_SHUTDOWN_TIMEOUT", "1h");
        builder.environment().put("REFEREE_CLIENT_UPLOAD_TIMEOUT", "1h");
        return builder.redirectErrorStream(true)
                .redirectOutput(Path.of("target/stop.log").toFile())
                .start();
    }

    private int readiness() {
        return status("/q/health/ready");
    }

    /** 0 if the connection is refused, or closed without an answer. The Host is a public name, as a proxy sends it. */
    private int status(String path) {
        try (Wire wire = new Wire(port)) {
            return wire.send("GET " + path + " HTTP/1.1\r\nHost: referee.example\r\n\r\n")
                    .status();
        } catch (IOException closed) {
            return 0;
        }
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        for (int polls = 0; polls < MOST_POLLS && !condition.getAsBoolean(); polls++) {
            Thread.sleep(50);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }
}
