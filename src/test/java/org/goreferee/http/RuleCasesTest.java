package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@QuarkusTest
class RuleCasesTest {
    private static final Map<String, String> POINTERS = Map.of(
            "legal", "/legal",
            "illegalMove", "/violations/0/move",
            "reason", "/violations/0/code",
            "capturedByBlack", "/position/prisoners/black",
            "capturedByWhite", "/position/prisoners/white",
            "result", "/score/result",
            "dead", "/score/deadStones",
            "seki", "/score/sekiStones");

    static Stream<Arguments> cases() throws IOException {
        JsonNode cases = Api.parse(Files.readAllBytes(Path.of("src/test/resources/cases/rules.json")));
        return cases.valueStream().map(one -> Arguments.of(one.get("name").asText(), one.toString()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void answersAsTheCaseExpects(String name, String text) {
        JsonNode one = Api.parse(Api.utf8(text));
        boolean counted = one.get("expect").has("result");
        JsonNode reply = Api.post(
                counted ? "/v1/score" : "/v1/replay",
                "application/json",
                Api.utf8(one.get("request").toString()));
        for (Map.Entry<String, JsonNode> wanted : one.get("expect").properties()) {
            JsonNode actual =
                    reply.at(POINTERS.getOrDefault(wanted.getKey(), counted ? "/score/winner" : "/outcome/winner"));
            String why = name + ", " + wanted.getKey() + ": " + one.get("why").asText();
            if (wanted.getValue().isArray()) {
                assertThat(Api.texts(actual)).as(why).containsExactlyInAnyOrderElementsOf(Api.texts(wanted.getValue()));
            } else {
                assertThat(actual.isMissingNode() ? "null" : actual.toString())
                        .as(why)
                        .isEqualTo(wanted.getValue().toString());
            }
        }
    }
}
