package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;
import static org.goreferee.http.Api.utf8;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.IOUtils;
import org.goreferee.archive.Archives;
import org.goreferee.batch.CleanJob;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CleanRouteTest {
    private static final String CLEAN = "/v1/batch/clean";
    private static final String SOUND = "(;SZ[9]  KM[6.5]\r\n;B[ee])\r\n";
    private static final String FAULTY = "(;SZ[9]KM[6,5];B[ee]";
    private static final String ILLEGAL = "(;SZ[9];B[ee];W[ee])";

    /** The files of a zip, each with a character for a byte. */
    private record Unzipped(Map<String, String> files) {
        static Unzipped of(byte[] archive) throws IOException {
            Map<String, String> files = new LinkedHashMap<>();
            try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    String content = new String(zip.readAllBytes(), StandardCharsets.ISO_8859_1);
                    assertThat(files.put(entry.getName(), content)).isNull();
                }
            }
            return new Unzipped(files);
        }

        byte[] bytes(String path) {
            return files.get(path).getBytes(StandardCharsets.ISO_8859_1);
        }

        List<JsonNode> report() {
            return new String(bytes(CleanJob.REPORT), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> Api.parse(utf8(line)))
                    .toList();
        }

        Map<String, String> originals() throws IOException {
            return of(bytes(CleanJob.ORIGINALS)).files();
        }
    }

    private static Response post(String query, byte[] upload) {
        return Api.request().contentType("application/zip").body(upload).post(CLEAN + query);
    }

    private static Unzipped clean(String query, byte[] upload) throws IOException {
        Response response = post(query, upload);
        assertThat(response.statusCode()).as(response::asString).isEqualTo(200);
        assertThat(response.contentType()).isEqualTo("application/zip");
        return Unzipped.of(response.asByteArray());
    }

    @Test
    void repairsWhatItCanAndLosesNothing() throws IOException {
        String large = "%PDF-" + "x".repeat(300_000);
        byte[] upload = Api.zip(
                "棋譜/a.sgf",
                SOUND,
                "b.sgf",
                FAULTY,
                "book.pdf",
                large,
                "c.sgf",
                ILLEGAL,
                "d.sgf",
                "nonsense",
                "notes",
                "hello");
        Unzipped cleaned = clean("", upload);

        assertThat(cleaned.files().keySet())
                .containsExactly(
                        "棋譜/a.sgf",
                        "b.sgf",
                        "book.pdf",
                        "c.sgf",
                        "d.sgf",
                        "notes",
                        CleanJob.ORIGINALS,
                        CleanJob.REPORT);
        assertThat(cleaned.files())
                .containsAllEntriesOf(Map.of(
                        "棋譜/a.sgf", SOUND, "book.pdf", large, "c.sgf", ILLEGAL, "d.sgf", "nonsense", "notes", "hello"));
        expect(
                Api.sgf(
                        "/v1/validate?strict=true&ignore=earlier-warning",
                        cleaned.files().get("b.sgf")),
                "{'valid':true,'games':[{'komi':6.5}]}");
        assertThat(cleaned.files().get("b.sgf")).contains("DAMAGE[missing-parenthesis");
        assertThat(cleaned.originals()).isEqualTo(Map.of("b.sgf", FAULTY));

        List<JsonNode> report = cleaned.report();
        assertThat(report.subList(0, 6))
                .map(line -> line.get("action").asText())
                .containsExactly("unchanged", "repaired", "copied", "unchanged", "copied", "copied");
        expect(report.get(3), "{'name':'c.sgf','path':'c.sgf','reply':{'valid':false}}");
        expect(
                report.get(6),
                "{'summary':{'complete':true,'files':4,'valid':2,'repaired':1,'skippedFiles':['book.pdf','notes']}}");
        assertThat(post("", upload).asByteArray()).isEqualTo(post("", upload).asByteArray());
    }

    @Test
    void otherFormatsBecomeTheSameGamesInSgf() throws IOException {
        String gib = sample("game.gib");
        byte[] upload = Api.zip(
                "a.gib", gib, "a.sgf", SOUND, "b", sample("game.ngf"), "c.UGI", sample("game.ugf"), "d.gib", "?");
        Unzipped cleaned = clean("", upload);
        assertThat(cleaned.files().keySet()).startsWith("a (2).sgf", "a.sgf", "b.sgf", "c.sgf", "d.gib");
        assertThat(cleaned.originals()).containsOnlyKeys("a.gib", "b", "c.UGI");

        String fingerprint =
                Api.sgf("/v1/validate", gib).at("/games/0/fingerprint").asText();
        String same = "{'format':'sgf','valid':true,'games':[{'fingerprint':'" + fingerprint + "'}]}";
        expect(Api.post("/v1/validate", "application/x-go-sgf", cleaned.bytes("a (2).sgf")), same);
        assertThat(clean("", utf8(gib)).files())
                .containsEntry("game 1.sgf", cleaned.files().get("a (2).sgf"));
    }

    private static String sample(String name) throws IOException {
        return IOUtils.resourceToString("/formats/" + name, StandardCharsets.UTF_8);
    }

    @Test
    void aForcedCharsetIsWrittenAsUtf8() throws IOException {
        Unzipped cleaned = clean("?charset=windows-1254", ("(;PB[Şahin])" + SOUND).getBytes("windows-1254"));
        assertThat(new String(cleaned.bytes("game 1.sgf"), StandardCharsets.UTF_8))
                .contains("CA[UTF-8]", "PB[Şahin]");
        assertThat(cleaned.files()).containsEntry("game 2.sgf", SOUND);
    }

    @Test
    void anIgnoredFaultCausesNoRepair() throws IOException {
        assertThat(clean("?ignore=missing-parenthesis,nonstandard-value", Api.zip("a.sgf", FAULTY))
                        .files())
                .containsEntry("a.sgf", FAULTY);
    }

    @Test
    void aCleanedFileIsLeftAlone() throws IOException {
        String once =
                clean("", Api.zip("a.sgf", "(;SZ[9]KM[some];B[ee]")).files().get("a.sgf");
        assertThat(clean("", Api.zip("a.sgf", once)).files())
                .containsOnlyKeys("a.sgf", CleanJob.REPORT)
                .containsEntry("a.sgf", once);
    }

    @Test
    void noNameLeavesItsFolderOrOverwritesAnother() throws IOException {
        Unzipped cleaned =
                clean("", Archives.tar("UTF-8", "../a.sgf", ILLEGAL, "a.sgf", SOUND, CleanJob.REPORT, "old"));
        assertThat(cleaned.files())
                .containsAllEntriesOf(
                        Map.of("a (2).sgf", ILLEGAL, "a.sgf", SOUND, "go-referee-report (2).ndjson", "old"));
        expect(cleaned.report().get(0), "{'name':'../a.sgf','path':'a (2).sgf'}");
    }

    @Test
    void aFilePastTheLimitComesBackAsItWas() throws IOException {
        String huge = "(;C[" + "x".repeat(16 << 20) + "])";
        Unzipped cleaned = clean("", Api.zip("huge.sgf", huge));
        assertThat(huge.equals(cleaned.files().get("huge.sgf"))).isTrue();
        expect(cleaned.report().get(1), "{'name':'huge.sgf','problem':{'limit':'fileBytes'}}");
    }

    @Test
    void aCutArchiveGivesASoundZipThatSaysSo() throws IOException {
        byte[] tar = Archives.tar("UTF-8", "a.sgf", SOUND, "book.pdf", "x".repeat(900_000));
        Unzipped cleaned = clean("", Arrays.copyOf(tar, 600_000));
        assertThat(cleaned.files()).containsEntry("a.sgf", SOUND);
        expect(cleaned.report().get(1), "{'name':'book.pdf','action':'copied-in-part'}");
        expect(cleaned.report().get(3), "{'summary':{'complete':false}}");
    }

    @Test
    void aCollectionAndNdjsonBecomeAFileAGame() throws IOException {
        assertThat(clean("", utf8(SOUND + ILLEGAL)).files())
                .containsAllEntriesOf(Map.of("game 1.sgf", SOUND, "game 2.sgf", ILLEGAL));
        Map<String, String> files =
                clean("", utf8("{\"sgf\":\"(;B[aa])\"}\n{oops")).files();
        assertThat(files.get("line 1.sgf")).contains("B[aa])");
        assertThat(files).containsEntry("line 2.json", "{oops");
    }

    @Test
    void whatIsNoBatchGetsAProblem() {
        expect(Api.checked("post", CLEAN, post("", utf8("Rar!\32\7"))), "{'status':422}");
        expect(Api.checked("post", CLEAN, post("?game=2", utf8(SOUND))), "{'errors':[{'pointer':'/game'}]}");
    }
}
