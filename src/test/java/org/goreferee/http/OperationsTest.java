package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class OperationsTest {
    private static final Pattern SETTING = Pattern.compile("source\\s*\\.\\w+\\(\\s*\"([a-z.-]+)\"");

    @ParameterizedTest
    @ValueSource(strings = {"/q/health/live", "/q/health/ready"})
    void isHealthy(String probe) {
        assertThat(given().get(probe).<String>path("status")).isEqualTo("UP");
    }

    @Test
    void listsTheVariantsLocalesAndLimits() {
        JsonNode reply = Api.get("/v1/variants");
        assertThat(reply.get("variants")).hasSize(10);
        expect(
                reply.at("/variants/1"),
                "{'id':'capture-3','title':'Capture 3','ko':'positional','counting':'none','komi':0,'captureTarget':3}");
        expect(
                reply.at("/variants/3"),
                "{'id':'japanese','suicide':'forbidden','counting':'territory','komi':6.5,'handicapKomi':0.5,'captureTarget':null}");
        expect(
                reply,
                "{'limits':{'fileBytes':16777216,'fileNodes':1000000,'lineMoves':100000,'batchBytes':1073741824,'batchUnpackedBytes':4294967296,'batchFiles':500000}}");
        assertThat(Api.texts(reply.get("locales"))).contains("en", "pl");
        assertThat(Api.get("/v1/variants?lang=pl").at("/variants/1/title").asText())
                .isEqualTo("Złap 3");
    }

    @Test
    void countsGamesViolationsAndEstimates() {
        List<String> series = List.of(
                "referee_games_total{job=\"score\"",
                "referee_games_total{job=\"validate\"",
                "referee_violations_total{code=\"occupied\"",
                "referee_scores_unsettled_total");
        List<Double> before = series.stream().map(Metrics::value).toList();
        Api.json("/v1/score", "{'size':9,'moves':['C3']}");
        Api.json("/v1/score", "{'size':9,'moves':['C3','C3']}");
        Api.sgf("/v1/validate", "(;B[aa];W[aa])(;)(;)");
        assertThat(IntStream.range(0, series.size()).mapToObj(i -> Metrics.value(series.get(i)) - before.get(i)))
                .containsExactly(2.0, 3.0, 2.0, 1.0);
        assertThat(given().get("/q/metrics").asString()).contains("status=\"200\",uri=\"/v1/score\"");
    }

    @Test
    void compressesOnlyOnRequest() throws IOException {
        assertThat(Wire.post("/v1/replay", "(;)").headers()).doesNotContainKey("content-encoding");
        assertThat(Wire.post("/v1/replay", "(;)", "Accept-Encoding: gzip").headers())
                .containsEntry("content-encoding", "gzip");
        assertThat(Wire.post("/v1/batch/validate", "(;)", "Accept-Encoding: gzip")
                        .headers())
                .containsEntry("content-encoding", "gzip");
    }

    /** Jackson escapes such a character when it streams, and not when it makes a string first. */
    @Test
    void aReplyIsStreamed() throws IOException {
        assertThat(Wire.post("/v1/replay", "{\"sgf\":\"(;PB[\\uD83D\\uDE00])\"}", "Content-Type: application/json")
                        .body())
                .contains("\\uD83D\\uDE00");
    }

    @Test
    void corsIsOff() throws IOException {
        assertThat(Wire.post("/v1/replay", "(;)", "Origin: https://club.example")
                        .headers())
                .doesNotContainKey("access-control-allow-origin");
    }

    @Test
    void asksForTheBodyWhenTheClientWaits() throws IOException {
        try (Wire wire = new Wire()) {
            assertThat(wire.head("/v1/replay", 3, "Expect: 100-continue")
                            .answer()
                            .status())
                    .isEqualTo(100);
            expect(wire.send("(;)").answer().json(), "{'legal':true}");
        }
    }

    @Test
    void theManualListsEverySetting() throws IOException {
        List<String> settings = SETTING.matcher(
                        Files.readString(Path.of("src/main/java/org/goreferee/api/Settings.java")))
                .results()
                .map(setting -> "`referee." + setting.group(1) + "`")
                .toList();
        assertThat(settings).hasSizeGreaterThan(15);
        assertThat(Files.readString(Path.of("docs/operations.md"))).contains(settings);
    }
}
