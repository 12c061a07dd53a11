package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as servers and engines really write them, and what a request may say about a game. */
@QuarkusTest
class RequestCasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases/requests");

    static Stream<Arguments> cases() throws IOException {
        return Api.parse(Files.readAllBytes(CASES.resolve("expected.json")))
                .valueStream()
                .map(one -> Arguments.of(one.get("name").asText(), one.toString()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void answersAsTheCaseExpects(String name, String text) throws IOException {
        JsonNode one = Api.parse(Api.utf8(text));
        ObjectNode reply = (ObjectNode) answer(one);
        ArrayNode codes = reply.putArray("codes");
        reply.get("diagnostics")
                .valueStream()
                .filter(found -> !found.get("severity").asText().equals("info"))
                .forEach(found -> codes.add(found.get("code")));
        reply.put("warns", !codes.isEmpty());
        for (Map.Entry<String, JsonNode> wanted : one.get("expect").properties()) {
            JsonNode actual = reply.at("/" + wanted.getKey().replace('.', '/'));
            assertThat(actual.isMissingNode() ? "null" : actual.toString())
                    .as(name + ", " + wanted.getKey() + ": " + one.get("why").asText())
                    .isEqualTo(wanted.getValue().toString());
        }
        one.path("keeps").forEach(kept -> assertThat(reply.get("sgf").asText()).contains(kept.asText()));
    }

    private static JsonNode answer(JsonNode one) throws IOException {
        String query = one.path("query")
                .propertyStream()
                .map(option -> option.getKey() + "=" + option.getValue().asText())
                .collect(Collectors.joining("&"));
        String target = "/v1/" + one.get("route").asText() + (query.isEmpty() ? "" : "?" + query);
        JsonNode reply = one.has("file")
                ? Api.post(
                        target,
                        "application/octet-stream",
                        Files.readAllBytes(CASES.resolve(one.get("file").asText())))
                : Api.json(target, one.get("json").toString());
        return one.has("then")
                ? Api.sgf("/v1/" + one.get("then").asText(), reply.get("sgf").asText())
                : reply;
    }

    @Test
    void gameInformationGoesInAndComesOut() {
        String info = """
                {"black": "K]uro", "whiteRank": "3d", "date": "2024-03-09", "event": "Cup", "timeLimit": 1800,
                 "comment": "Two\\nlines", "result": "W+T", "rules": "aga", "komi": 5.5}""";
        JsonNode sent = Api.json("/v1/score?include=sgf", "{\"size\": 5, \"moves\": [\"C3\"], \"info\": " + info + "}");
        assertThat(sent.get("result").asText()).isEqualTo("W+T");
        String file = sent.get("sgf").asText();
        assertThat(Api.sgf("/v1/validate?include=info", file).at("/games/0/info"))
                .isEqualTo(Api.parse(Api.utf8(info)));
        assertThat(Api.sgf("/v1/replay?include=info", file).at("/record/info")).isEqualTo(Api.parse(Api.utf8(info)));
        assertThat(Api.json("/v1/replay", "{'moves': [], 'info': {'date': '2024-02-31'}}")
                        .at("/errors/0/pointer")
                        .asText())
                .isEqualTo("/info/date");
    }

    @Test
    void movesAreTakenAsPairsAndAsWeGiveThem() {
        JsonNode pairs = Api.json("/v1/replay?include=moves", "{'moves': [['B', 'E5'], ['W', 'pass'], 'D4']}");
        assertThat(pairs.get("moveCount").asInt()).isEqualTo(3);
        assertThat(Api.json("/v1/replay?include=moves", "{'moves': " + pairs.get("moves") + "}"))
                .isEqualTo(pairs);
        assertThat(Api.json("/v1/replay", "{'moves': [['E5']]}")
                        .at("/errors/0/pointer")
                        .asText())
                .isEqualTo("/moves/0");
    }

    @Test
    void anIgnoredCodeIsNeitherListedNorHeldAgainstTheFile() {
        String file = "(;KM[6,5]RU[AGA])";
        Api.expect(Api.sgf("/v1/validate?strict=true", file), "{'valid': false}");
        JsonNode reply = Api.sgf("/v1/validate?strict=true&ignore=nonstandard-value", file);
        assertThat(reply.get("valid").asBoolean()).isTrue();
        assertThat(reply.get("diagnostics")).isEmpty();
        Api.expect(Api.sgf("/v1/validate?ignore=nonsense", file), "{'status': 422}");
    }

    @Test
    void aRequestMayChangeEverySwitchAndTheFileKeepsThem() {
        JsonNode sent = Api.sgf(
                "/v1/score?include=sgf&button=true&tax=all&compensation=none",
                "(;SZ[7]RU[Chinese]KM[7]AB[da:dg]AW[ea:eg];B[];W[];B[])");
        assertThat(sent.get("result").asText()).isEqualTo("B+0.5");
        JsonNode stored = Api.sgf("/v1/score", sent.get("sgf").asText());
        assertThat(stored.get("settings")).isEqualTo(sent.get("settings"));
        assertThat(stored.get("result")).isEqualTo(sent.get("result"));
    }
}
