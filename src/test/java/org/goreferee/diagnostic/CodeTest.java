package org.goreferee.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.goreferee.Code;
import org.junit.jupiter.api.Test;

class CodeTest {

    private static Properties wording() throws IOException {
        Properties wording = new Properties();
        try (Reader file = Files.newBufferedReader(Path.of("src/main/resources/locales/en.properties"))) {
            wording.load(file);
        }
        return wording;
    }

    @Test
    void everyCodeHasItsWordingAndNoOtherDoes() throws IOException {
        assertThat(wording().stringPropertyNames())
                .filteredOn(key -> key.matches("diagnostic\\.[^.]+"))
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(Code.values())
                        .map(code -> "diagnostic." + code.id())
                        .toList());
    }

    @Test
    void theDocsListEveryCodeWithItsSeverityAndMessage() throws IOException {
        Properties wording = wording();
        List<String> rows = Arrays.stream(Code.values())
                .map(code -> "| `%s` | %s | %s |"
                        .formatted(
                                code.id(),
                                code.severity().name().toLowerCase(Locale.ROOT),
                                wording.getProperty("diagnostic." + code.id())
                                        .replaceAll("\\{\\d}", "…")
                                        .replace("\\", "\\\\")))
                .toList();
        assertThat(Files.readAllLines(Path.of("docs/diagnostics.md")))
                .filteredOn(line -> line.matches("\\| `[a-z-]+` \\| (error|warning|info) \\|.*"))
                .containsExactlyElementsOf(rows);
    }
}
