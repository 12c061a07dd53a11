package org.goreferee.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {

    @Test
    void sizesAndTimesAreReadFromTheEnvironment() {
        Map<String, String> variables = Map.of(
                "REFEREE_LIMITS_FILE_BYTES", "4M", "REFEREE_CLIENT_IDLE_TIMEOUT", "2m", "REFEREE_PROGRAM", "not ours");
        Settings settings = Settings.of(new SmallRyeConfigBuilder()
                .withSources(new EnvConfigSource(variables, 300))
                .build());

        assertThat(settings.limits().fileBytes()).isEqualTo(4 << 20);
        assertThat(settings.client().idleTimeout()).isEqualTo(Duration.ofMinutes(2));
        assertThat(settings.limits().fileNodes()).isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            referee.limits.file-byte    | 4M    | is not a setting
            referee.limits.file-bytes   | 1G    | at most 512M
            referee.limits.file-bytes   | large | a size such as 16M
            referee.work.threads        | 0     | at least 1
            referee.work.queue          | 1.5   | a whole number
            referee.client.idle-timeout | soon  | a time such as 20s
            """)
    void aMistakeIsNamed(String name, String value, String advice) {
        assertThatThrownBy(() -> Settings.of(new SmallRyeConfigBuilder()
                        .withDefaultValue(name, value)
                        .build()))
                .hasMessageContainingAll(name, advice);
    }
}
