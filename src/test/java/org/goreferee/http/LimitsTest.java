package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goreferee.http.Api.expect;
import static org.goreferee.http.Api.utf8;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@TestProfile(LimitsTest.Tight.class)
class LimitsTest {
    private static final int FILE_BYTES = 100 << 10;
    private static final String TOO_LARGE = "(;C[" + "x".repeat(FILE_BYTES - 5) + "])";
    private static final String FORM_TYPE = "Content-Type: multipart/form-data; boundary=b";

    public static class Tight implements QuarkusTestProfile {
        @Override
        public Map<String, String> getConfigOverrides() {
            return Map.ofEntries(
                    Map.entry("referee.limits.file-bytes", "100K"),
                    Map.entry("referee.limits.file-nodes", "500"),
                    Map.entry("referee.limits.line-moves", "100"),
                    Map.entry("referee.limits.batch-bytes", "2M"),
                    Map.entry("referee.limits.batch-unpacked-bytes", "1M"),
                    Map.entry("referee.limits.batch-files", "5000"),
                    Map.entry("referee.work.batches", "1"),
                    Map.entry("referee.work.batch-queue", "0"),
                    Map.entry("referee.spool.memory", "0"),
                    Map.entry("referee.spool.disk", "1500K"),
                    Map.entry("referee.client.upload-timeout", "3s"),
                    Map.entry("referee.client.idle-timeout", "4s"),
                    Map.entry("quarkus.http.cors.enabled", "true"),
                    Map.entry("quarkus.http.cors.origins", "https://club.example"));
        }
    }

    @AfterEach
    void nothingIsLeftBehind() throws InterruptedException {
        Metrics.awaitIdle();
    }

    @Test
    void listsTheLimits() {
        expect(
                Api.get("/v1/variants"),
                "{'limits':{'fileBytes':102400,'fileNodes':500,'lineMoves':100,'batchBytes':2097152,'batchUnpackedBytes':1048576,'batchFiles':5000}}");
    }

    @Test
    void aFileAtTheLimitIsReadAndOneByteMoreIsNot() {
        expect(Api.sgf("/v1/validate", TOO_LARGE.replaceFirst("x", "")), "{'valid':true}");
        assertOver("fileBytes", Api.sgf("/v1/validate", TOO_LARGE));
    }

    @Test
    void anAnnouncedLengthIsRefusedBeforeTheBody() throws IOException {
        try (Wire wire = new Wire()) {
            assertOver(
                    "batchBytes",
                    wire.head("/v1/batch/score", 3 << 20, "Expect: 100-continue")
                            .answer()
                            .problem());
        }
    }

    @Test
    void chunksAreCountedAndTheConnectionSurvives() throws IOException {
        try (Wire wire = new Wire()) {
            assertOver(
                    "fileBytes",
                    wire.head("/v1/replay", -1)
                            .chunk(TOO_LARGE)
                            .chunk(TOO_LARGE)
                            .answer()
                            .problem());
            expect(wire.chunk("").head("/v1/replay", 3).send("(;)").answer().json(), "{'legal':true}");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aChunkedFormIsCountedToo(int files) throws IOException {
        try (Wire wire = new Wire()) {
            wire.head("/v1/replay", -1, FORM_TYPE)
                    .chunk("--b\r\nContent-Disposition: form-data; name=file\r\n\r\n" + TOO_LARGE.repeat(files)
                            + "\r\n--b--\r\n")
                    .chunk("");
            assertOver("fileBytes", wire.answer().problem());
        }
    }

    @Test
    void nodesAndMovesAreLimited() {
        assertOver("fileNodes", Api.sgf("/v1/validate", "(" + ";".repeat(501) + ")"));
        assertOver("lineMoves", Api.sgf("/v1/replay", "(;" + ";B[];W[]".repeat(51) + ")"));
        expect(Api.json("/v1/replay", "{'moves':[" + "'pass',".repeat(100) + "'resign']}"), "{'moveCount':100}");
        assertOver("lineMoves", Api.json("/v1/replay", "{'moves':[" + "'pass',".repeat(100) + "'pass']}"));
        assertOver("lineMoves", Api.json("/v1/replay", "{'moves':[" + "1,".repeat(40_000) + "1]}"));
    }

    @Test
    void anOversizedEntryCostsOneLine() throws IOException {
        List<JsonNode> lines = Api.batch("/v1/batch/validate", Api.zip("big.sgf", TOO_LARGE, "small.sgf", "(;)"));
        assertOver("fileBytes", lines.get(0).get("problem"));
        expect(lines.get(2), "{'summary':{'complete':true,'files':2,'failed':1}}");
    }

    @Test
    void aBatchStopsAtItsLimits() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(utf8(("(;C[" + "x".repeat(50_000) + "])").repeat(200)));
        }
        assertCutShort("batchUnpackedBytes", Api.batch("/v1/batch/validate", packed.toByteArray()));
        assertCutShort("batchFiles", Api.batch("/v1/batch/validate", utf8("(;)".repeat(5001))));
    }

    @Test
    void aFullQueueAnswersBusyWhileSmallRequestsGoOn() throws IOException {
        String longBatch = "(;SZ[19];B[dd];W[pp])".repeat(5000);
        try (Wire running = new Wire()) {
            assertThat(running.head("/v1/batch/score", longBatch.length())
                            .send(longBatch)
                            .answer()
                            .status())
                    .isEqualTo(200);
            Wire.Answer refused = Wire.post("/v1/batch/score", "(;)");
            expect(refused.problem(), "{'status':503,'code':'busy'}");
            assertThat(refused.headers()).containsKey("retry-after");
            assertThat(Wire.post("/v1/replay", "(;)").status()).isEqualTo(200);
        }
    }

    @Test
    void aFullSpoolAnswersBusy() throws IOException {
        expect(Wire.post("/v1/batch/validate", " ".repeat(1800 << 10)).problem(), "{'status':503,'code':'busy'}");
    }

    @Test
    void anUploadCutOffHalfwayLeavesNothing() throws IOException, InterruptedException {
        try (Wire wire = new Wire()) {
            wire.head("/v1/batch/validate", 1 << 20).send("x".repeat(100_000));
            for (int polls = 0; polls < 100 && Metrics.value("referee_spool_bytes{place=\"disk\"") == 0; polls++) {
                Thread.sleep(20);
            }
            assertThat(Metrics.value("referee_spool_bytes{place=\"disk\"")).isPositive();
        }
    }

    @Test
    void slowAndSilentClientsAreDropped() throws IOException, InterruptedException {
        try (Wire silent = new Wire();
                Wire stalled = new Wire();
                Wire trickling = new Wire();
                Wire headless = new Wire()) {
            stalled.head("/v1/replay", 1000).send("(;");
            trickling.head("/v1/replay", 1000);
            headless.send("POST /v1/replay HTTP/1.1\r\nX-Slow: ");
            assertThatThrownBy(() -> {
                        for (int sent = 0; sent < 300; sent++) {
                            if (!trickling.hasAnswer()) {
                                trickling.send(" ");
                            }
                            headless.send("x");
                            Thread.sleep(200);
                        }
                    })
                    .isInstanceOf(IOException.class);
            expect(trickling.answer().problem(), "{'status':408,'code':'timeout'}");
            expect(stalled.answer().problem(), "{'status':408}");
            assertThat(stalled.awaitClose()).isTrue();
            assertThat(silent.awaitClose()).isTrue();
        }
    }

    @Test
    void corsCanBeSwitchedOn() throws IOException {
        assertThat(Wire.post("/v1/replay", "(;)", "Origin: https://club.example")
                        .headers())
                .containsEntry("access-control-allow-origin", "https://club.example")
                .containsEntry("vary", "origin, Accept-Language, Accept-Encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/variants", "/v1/messages", "/v1/variants/basic/rules", "/v1/nothing", "/"})
    void withCorsEveryReplyVariesByOrigin(String path) throws IOException {
        for (String header : List.of("Origin: https://club.example", "X-No: origin")) {
            assertThat(Wire.ask("GET " + path + " HTTP/1.1", "Host: localhost", header)
                            .headers()
                            .get("vary"))
                    .as(header)
                    .containsIgnoringCase("origin");
        }
    }

    private static void assertOver(String limit, JsonNode problem) {
        expect(problem, "{'status':413,'code':'limit-exceeded','limit':'" + limit + "'}");
        assertThat(problem.get("detail").asText()).contains(limit);
    }

    private static void assertCutShort(String limit, List<JsonNode> lines) {
        expect(lines.get(0), "{'reply':{'valid':true}}");
        assertOver(limit, lines.get(lines.size() - 2).get("problem"));
        expect(lines.get(lines.size() - 1), "{'summary':{'complete':false}}");
    }
}
