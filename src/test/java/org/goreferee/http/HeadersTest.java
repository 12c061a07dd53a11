package org.goreferee.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** HTTP as its RFCs have it. */
@QuarkusTest
class HeadersTest {
    private static final String HOST = "Host: localhost";
    private static final String TURKISH = "(;PB[Şahin])";
    private static final Charset WINDOWS_1254 = Charset.forName("windows-1254");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | application/json
            */*                                      | application/json
            application/json;q=0, text/*             | text/html
            text/*;q=0.5, text/html;q=0              | text/markdown
            */*, text/markdown                       | text/markdown
            text/markdown, text/html                 | text/markdown
            text/markdown;q=0.1, */*;q=0.2           | application/json
            nonsense;;=, text/html;q=x, text/markdown | text/markdown
            */*;q=0                                  | application/problem+json
            image/png                                | application/problem+json
            """)
    void acceptIsWeighed(String accept, String type) throws IOException {
        assertThat(Wire.ask("GET /v1/variants/basic/rules HTTP/1.1", HOST, "Accept: " + accept)
                        .headers()
                        .get("content-type"))
                .startsWith(type);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/variants", "/v1/messages", "/v1/variants/basic/rules"})
    void theLinesOfAHeaderAreOneListAndVaryNamesAllThatMatter(String path) throws IOException {
        String get = "GET " + path + " HTTP/1.1";
        assertThat(Wire.ask(get, HOST, "Accept-Language: xx, en;q=0.1", "Accept-Language: pl;q=0.5")
                        .headers())
                .containsEntry("content-language", "pl")
                .containsEntry("vary", "Accept, Accept-Language, Accept-Encoding");
        expect(Wire.ask(get, HOST, "Accept: application/json;q=0").problem(), "{'status':406}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text/plain; charset=windows-1254       | windows-1254
            application/x-go-sgf;CHARSET="cp1254"  | windows-1254
            text/plain; charset=ISO-8859-1         | UTF-8
            text/plain; charset=ISO-8859-1         | UTF-16
            text/plain; charset=binary             | UTF-8
            """)
    void theCharsetOfTheTypeHoldsUnlessTheBytesAreUnicode(String type, Charset sent) throws IOException {
        assertThat(black(Wire.post("/v1/validate", bytes(TURKISH, sent), "Content-Type: " + type)))
                .isEqualTo("Şahin");
    }

    @Test
    void theCharsetHoldsForJsonAFormsPartAndACollectionButTheOptionBeatsIt() throws IOException {
        String game = bytes(TURKISH, WINDOWS_1254);
        String type = "Content-Type: text/plain; charset=windows-1254";
        String form =
                "--b\r\nContent-Disposition: form-data; name=file\r\n" + type + "\r\n\r\n" + game + "\r\n--b--\r\n";
        assertThat(black(Wire.post("/v1/validate", form, "Content-Type: multipart/form-data; boundary=b")))
                .isEqualTo("Şahin");
        assertThat(black(Wire.post(
                        "/v1/validate", "{\"sgf\":\"" + game + "\"}", type.replace("text/plain", "application/json"))))
                .isEqualTo("Şahin");
        assertThat(Api.request()
                        .contentType("text/plain; charset=windows-1254")
                        .body(TURKISH.getBytes(WINDOWS_1254))
                        .post("/v1/batch/validate")
                        .asByteArray())
                .containsSequence(Api.utf8("Şahin"));
        assertThat(black(Wire.post("/v1/validate?charset=ISO-8859-1", game, type)))
                .isEqualTo("Þahin");
    }

    @Test
    void aBatchIsReadUnderGzipAndAnyOtherEncodingIsNamed() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(Api.zip("a.sgf", "(;)", "b.sgf", "(;)"));
        }
        String route = "/v1/batch/validate";
        expect(
                Api.lines(
                                route,
                                Api.request()
                                        .header("Content-Encoding", "gzip")
                                        .body(packed.toByteArray())
                                        .post(route))
                        .get(2),
                "{'summary':{'complete':true,'games':2}}");
        JsonNode problem = Wire.post(route, "(;)", "Content-Encoding: gzip", "Content-Encoding: br")
                .problem();
        expect(problem, "{'status':415}");
        assertThat(problem.get("detail").asText()).contains("gzip,br");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/replay;komi=0.5", "/v1;komi=0.5/score", "/v1/batch/score;komi=0.5"})
    void anOptionBehindASemicolonIsRefused(String target) throws IOException {
        expect(Wire.post(target, "(;)").problem(), "{'status':422,'code':'invalid-request'}");
    }

    @Test
    void noParameterOfALongQueryIsDropped() {
        expect(Api.sgf("/v1/replay?" + "path=1&".repeat(1100) + "komi=3", "(;)"), "{'settings':{'komi':3}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X-No: host", "Host: a b", "Host: a\r\nHost: b"})
    void aMissingOrBrokenHostIsAProblem(String header) throws IOException {
        JsonNode problem = Wire.ask("GET /v1/variants HTTP/1.1", header).problem();
        expect(problem, "{'status':400,'code':'malformed-request'}");
        assertThat(problem.get("detail").asText()).contains("Host");
    }

    @Test
    void anOldClientNeedsNoHost() throws IOException {
        assertThat(Wire.ask("GET /v1/variants HTTP/1.0").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"gzip", "gzip, chunked", "chunked, gzip", "identity", "chunked\r\nTransfer-Encoding: chunked"})
    void anUnknownFramingIsRefusedAndEndsTheConnection(String framing) throws IOException {
        for (String line : List.of("POST /v1/replay", "POST /v1/nothing", "GET /", "GET /q/health/live")) {
            try (Wire wire = new Wire()) {
                wire.send(line + " HTTP/1.1\r\n" + HOST + "\r\nTransfer-Encoding: " + framing + "\r\n\r\n0\r\n\r\n"
                        + "GET /v1/variants HTTP/1.1\r\n" + HOST + "\r\n\r\n");
                assertThat(wire.answer().status()).as(line).isEqualTo(400);
                assertThat(wire.awaitClose()).as(line).isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/v1/score",
                "/v1/nothing",
                "/q/nothing",
                "/v1/%zz",
                "/v1/variants?a=%zz",
                "/v1/variants?a=1",
                "/v1;a",
                "*"
            })
    void aRefusedHeadGetsNoBody(String target) throws IOException {
        for (String coding : List.of("identity", "gzip")) {
            try (Wire wire = new Wire()) {
                wire.send("HEAD " + target + " HTTP/1.1\r\n" + HOST + "\r\nAccept-Encoding: " + coding + "\r\n\r\n");
                assertThat(wire.status()).isBetween(400, 422);
                wire.headers();
                assertThat(wire.head("/v1/replay", 3).send("(;)").line()).isEqualTo("HTTP/1.1 200 OK");
            }
        }
    }

    @Test
    void anUnknownTargetIsAProblem() throws IOException {
        expect(Wire.ask("OPTIONS * HTTP/1.1", HOST).problem(), "{'status':404}");
        expect(Wire.ask("OPTIONS /v1/nothing HTTP/1.1", HOST).problem(), "{'status':404}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /v1/score/      | POST, OPTIONS
            DELETE /v1/variants | GET, HEAD, OPTIONS
            POST /              | GET, HEAD, OPTIONS
            """)
    void aWrongMethodIsToldTheRightOnes(String request, String allowed) throws IOException {
        Wire.Answer answer = Wire.ask(request + " HTTP/1.1", HOST);
        expect(answer.problem(), "{'status':405}");
        assertThat(answer.headers()).containsEntry("allow", allowed);
        assertThat(Wire.ask("OPTIONS " + request.split(" ")[1] + " HTTP/1.1", HOST)
                        .headers())
                .containsEntry("allow", allowed);
    }

    /** A character a byte, as {@link Wire} sends them. */
    private static String bytes(String text, Charset charset) {
        return new String(text.getBytes(charset), ISO_8859_1);
    }

    private static String black(Wire.Answer validation) {
        return validation.json().at("/games/0/black").asText();
    }
}
