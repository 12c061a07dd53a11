package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.WALLS_SGF;
import static org.goreferee.http.Api.expect;
import static org.goreferee.http.Api.utf8;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BatchRouteTest {
    private static final String VALIDATE = "/v1/batch/validate";
    private static final String SCORE = "/v1/batch/score";
    private static final String RIGHT = "(;" + WALLS_SGF + "RE[B+8];B[];W[])";
    private static final String WRONG = "(;" + WALLS_SGF + "RE[W+1];B[];W[])";
    private static final String ILLEGAL = "(;SZ[9];B[ee];W[ee])";

    @Test
    void validatesAZipALineAFile() throws IOException {
        byte[] zip = Api.zip(
                "a.sgf",
                RIGHT + WRONG,
                "folder/",
                "",
                "__MACOSX/._a.sgf",
                "x",
                "read me.txt",
                "hello",
                "棋譜.sgf",
                ILLEGAL,
                "bad.sgf",
                "nonsense");
        List<JsonNode> lines = Api.batch(VALIDATE, zip);
        assertThat(lines).hasSize(4);
        assertThat(lines.get(0).get("reply").toString())
                .isEqualTo(Api.sgf("/v1/validate", RIGHT + WRONG).toString());
        expect(lines.get(1), "{'name':'棋譜.sgf','reply':{'valid':false}}");
        expect(lines.get(2), "{'name':'bad.sgf','reply':{'valid':false,'games':[]}}");
        expect(
                lines.get(3),
                "{'summary':{'complete':true,'files':3,'games':3,'failed':0,'skipped':3,'valid':1,'illegal':1}}");
        expect(lines.get(3), "{'summary':{'skippedFiles':['read me.txt']}}");
    }

    @Test
    void namesOnlyTheFirstSkippedFiles() throws IOException {
        String[] files = IntStream.range(0, 2400).mapToObj(i -> i / 2 + ".txt").toArray(String[]::new);
        JsonNode summary = Api.batch(VALIDATE, Api.zip(files)).get(0).get("summary");
        assertThat(summary.get("skipped").asInt()).isEqualTo(1200);
        assertThat(Api.texts(summary.get("skippedFiles"))).hasSize(1000).startsWith("0.txt");
    }

    @Test
    void scoresALineAGameAndOneBadEntryCostsOneLine() throws IOException {
        List<JsonNode> lines =
                Api.batch(SCORE, Api.zip("a.sgf", RIGHT + WRONG, "bad.sgf", "nonsense", "c.sgf", ILLEGAL));
        assertThat(lines).hasSize(5);
        assertThat(lines.get(1).get("reply").toString())
                .isEqualTo(Api.sgf("/v1/score?game=2", RIGHT + WRONG).toString());
        expect(lines.get(0), "{'name':'a.sgf','game':1,'reply':{'score':{'matchesRecord':true}}}");
        expect(lines.get(1), "{'name':'a.sgf','game':2,'reply':{'score':{'matchesRecord':false}}}");
        expect(lines.get(2), "{'name':'bad.sgf','problem':{'code':'invalid-sgf'}}");
        expect(lines.get(3), "{'name':'c.sgf','game':1,'reply':{'legal':false,'score':null}}");
        expect(lines.get(4), "{'summary':{'complete':true,'files':3,'games':3,'failed':1,'illegal':1,'differing':1}}");
    }

    @Test
    void eachGameOfACollectionIsAFileInInputOrder() {
        String collection = IntStream.range(0, 500)
                .mapToObj(i -> "(;SZ[9]KM[" + i % 40 + "]PB[p" + i + "];B[ee])\n")
                .collect(Collectors.joining());
        List<JsonNode> lines = Api.batch(VALIDATE + "?variant=aga", utf8(collection));
        for (int i = 0; i < 500; i++) {
            expect(lines.get(i), "{'reply':{'games':[{'black':'p" + i + "','variant':'aga'}]}}");
        }
        expect(lines.get(500), "{'summary':{'complete':true,'files':500,'games':500}}");
    }

    @Test
    void aLargeCollectionInAnArchiveKeepsItsOrder() throws IOException {
        String collection = IntStream.rangeClosed(1, 70)
                .mapToObj(i -> "(;SZ[5]PB[p" + i + "]" + (i == 40 ? ";B[!]" : "") + ")")
                .collect(Collectors.joining());
        List<JsonNode> lines = Api.batch(SCORE, Api.zip("many.sgf", collection, "last.sgf", RIGHT));
        for (int i = 1; i <= 70; i++) {
            expect(
                    lines.get(i - 1),
                    "{'name':'many.sgf','game':" + i
                            + (i == 40
                                    ? ",'problem':{'code':'invalid-sgf'}}"
                                    : ",'reply':{'record':{'black':'p" + i + "'}}}"));
        }
        expect(lines.get(71), "{'summary':{'files':2,'games':70,'failed':1}}");
    }

    @Test
    void readsACompressedTarFromAForm() throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(archive))) {
            TarArchiveEntry entry = new TarArchiveEntry("games/a.sgf");
            entry.setSize(RIGHT.length());
            tar.putArchiveEntry(entry);
            tar.write(utf8(RIGHT));
            tar.closeArchiveEntry();
        }
        List<JsonNode> lines = Api.lines(
                SCORE, given().multiPart("file", "a.tgz", archive.toByteArray()).post(SCORE + "?komi=10"));
        expect(lines.get(0), "{'name':'games/a.sgf','reply':{'result':'W+2'}}");
    }

    @Test
    void aLineOfNdjsonIsARequestWhoseFieldsBeatTheQuery() {
        String requests = ("{" + Api.WALLS + ",'moves':['pass','pass']}\r\n\r\n{'moves':\n{'sgf':'" + RIGHT
                        + "','komi':1}\n{'moves':[],'kome':1}")
                .replace('\'', '"');
        List<JsonNode> lines = Api.batch(SCORE + "?komi=0.5", utf8(requests));
        expect(lines.get(0), "{'game':1,'reply':{'result':'B+7.5'}}");
        expect(lines.get(1), "{'problem':{'code':'malformed-json'}}");
        expect(lines.get(2), "{'reply':{'result':'B+7'}}");
        expect(lines.get(3), "{'problem':{'errors':[{'pointer':'/kome'}]}}");
        expect(lines.get(4), "{'summary':{'complete':true,'files':4,'games':2,'failed':2}}");
    }

    @Test
    void aCutArchiveIsNeverCalledComplete() throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        Random dice = new Random(1);
        try (GZIPOutputStream gzip = new GZIPOutputStream(archive)) {
            for (int i = 0; i < 20_000; i++) {
                gzip.write(utf8("(;SZ[9]PB[" + dice.nextLong() + "];B[ee])"));
            }
        }
        List<JsonNode> lines = Api.batch(VALIDATE, Arrays.copyOf(archive.toByteArray(), archive.size() * 3 / 4));
        expect(lines.get(0), "{'reply':{'valid':true}}");
        expect(lines.get(lines.size() - 2), "{'problem':{'status':422}}");
        expect(lines.get(lines.size() - 1), "{'summary':{'complete':false}}");
    }

    @Test
    void stopsWhenTheClientLeaves() throws IOException, InterruptedException {
        int games = 100_000;
        String collection = "(;SZ[9];B[cc];W[gg])".repeat(games);
        double before = Metrics.value("referee_games_total{job=\"score\"");
        try (Wire wire = new Wire()) {
            assertThat(wire.head(SCORE, collection.length())
                            .send(collection)
                            .answer()
                            .status())
                    .isEqualTo(200);
        }
        Metrics.awaitIdle();
        assertThat(Metrics.value("referee_games_total{job=\"score\"") - before).isBetween(1.0, games / 2.0);
    }
}
