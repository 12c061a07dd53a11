package org.goreferee.sgf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Severity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One file for each kind of fault that real programs write, with what must be read from it. */
class CasesTest {

    static byte[] bytes(String name) {
        try (InputStream file = CasesTest.class.getResourceAsStream("/sgf/cases/" + name)) {
            return file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> names() {
        return expectations().properties().stream().map(Map.Entry::getKey).toList();
    }

    private static JsonNode expectations() {
        try {
            return new ObjectMapper().readTree(bytes("expected.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void readsAsExpected(String name) {
        Checked checked = Checked.of(bytes(name));
        JsonNode expected = expectations().get(name);
        for (Map.Entry<String, JsonNode> field : expected.properties()) {
            if (!field.getKey().equals("why")) {
                assertThat(String.valueOf(actual(checked, field.getKey())))
                        .as("%s: %s", field.getKey(), expected.get("why").asText())
                        .isEqualTo(field.getValue().asText());
            }
        }
        ReaderLaws.check(bytes(name));
    }

    private static Object actual(Checked checked, String field) {
        return switch (field) {
            case "readable" -> !checked.validation().games().isEmpty();
            case "valid" -> checked.validation().valid();
            case "warns" -> checked.diagnostics().stream().anyMatch(found -> found.severity() == Severity.WARNING);
            case "games" -> checked.validation().games().size();
            case "moves" -> checked.game().moveCount();
            case "width" -> checked.game().size().width();
            case "height" -> checked.game().size().height();
            case "komi" -> checked.game().komi();
            case "handicap" -> checked.game().info().handicap();
            case "black" -> checked.game().info().black();
            case "white" -> checked.game().info().white();
            case "result" -> checked.game().info().result();
            case "rules" -> checked.game().variant().id();
            case "errorLine" -> firstError(checked).place().line();
            case "illegalMove" -> firstError(checked).move();
            default -> throw new IllegalArgumentException(field);
        };
    }

    private static Diagnostic firstError(Checked checked) {
        return checked.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Severity.ERROR)
                .findFirst()
                .orElseThrow();
    }
}
