package org.goreferee.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Runs the packaged jar or, with -Dnative, the binary, as a user would. */
class CommandLineIT {

    /** The port is taken, so a command that opened it would fail. */
    @Test
    void aCommandOpensNoPortAndPrintsOnlyItsOwnLines() throws IOException, InterruptedException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            List<String> call = new ArrayList<>(program());
            call.addAll(List.of("validate", "--variant", "aga", "-"));
            ProcessBuilder builder = new ProcessBuilder(call);
            builder.environment()
                    .put("QUARKUS_HTTP_HOST", taken.getInetAddress().getHostAddress());
            builder.environment().put("QUARKUS_HTTP_PORT", Integer.toString(taken.getLocalPort()));
            builder.environment().remove("JAVA_TOOL_OPTIONS");
            Process process = builder.start();
            try (OutputStream in = process.getOutputStream()) {
                in.write("(;SZ[9];B[ee];W[ee])".getBytes(StandardCharsets.UTF_8));
            }
            try {
                assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
                assertThat(process.inputReader(StandardCharsets.UTF_8).lines())
                        .singleElement()
                        .asString()
                        .startsWith("stdin:1:15: error: ");
                assertThat(process.errorReader(StandardCharsets.UTF_8).lines())
                        .containsExactly("1 file, 1 game, 1 not valid.");
                assertThat(process.exitValue()).isEqualTo(1);
            } finally {
                process.destroyForcibly();
            }
        }
    }

    private static List<String> program() {
        String binary = System.getProperty("native.image.path", "");
        if (Files.isRegularFile(Path.of(binary))) {
            return List.of(binary);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, "-jar", "target/quarkus-app/quarkus-run.jar");
    }
}
