package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;
import static org.goreferee.http.Api.json;
import static org.goreferee.http.Api.sgf;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ProblemTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'moves':[],'kome':6.5}                              | /kome            | komi
            {'moves':[],'a/b':1}                                 | /a~1b            | not a known
            {'moves':[],'setup':{'blak':[]}}                     | /setup/blak      | black and white
            {'moves':[],'strict':true}                           | /strict          | /v1/validate
            {'moves':[],'komi':'6.5'}                            | /komi            | a number
            {'moves':[],'komi':6.3}                              | /komi            | 0.25
            {'moves':[],'komi':1e999999999}                      | /komi            | to 1000000
            {'moves':[],'komi':1e-999999999}                     | /komi            | 0.25
            {'moves':[],'size':9.5}                              | /size            | whole number
            {'moves':[],'size':99999999999}                      | /size            | whole number
            {'moves':[],'size':53}                               | /size            | from 2 to 52
            {'moves':[],'size':9,'width':9}                      | /size            | width
            {'moves':[],'width':9}                               | /height          | width
            {'moves':[],'variant':'go'}                          | /variant         | tromp-taylor
            {'moves':[],'variant':3}                             | /variant         | tromp-taylor
            {'moves':[],'include':['everything']}                | /include/0       | legalMoves
            {'moves':[],'prisoners':{'black':-1}}                | /prisoners/black | from 0 to
            {'moves':'D4'}                                       | /moves           | a list
            {'moves':['D4',4]}                                   | /moves/1         | a string
            {'moves':['D4',null]}                                | /moves/1         | null
            {'moves':[],'setup':{'black':[null]}}                | /setup/black/0   | null
            {'moves':[],'include':[null]}                        | /include/0       | null
            {'sgf':'(;)','path':[null]}                          | /path/0          | null
            {'moves':['D4','I5']}                                | /moves/1         | no column I
            {'moves':['X D4']}                                   | /moves/0         | W D4
            {'moves':['${1+1}']}                                 | /moves/0         | ${1+1}
            {'moves':[],'size':5,'setup':{'black':['F1']}}       | /setup/black/0   | 5x5
            {'moves':[],'setup':{'black':['A1'],'white':['a1']}} | /setup/white/0   | black
            {'moves':[],'size':8,'handicap':5}                   | /handicap        | free
            {'moves':[],'handicap':2,'placement':'free','firstPlayer':'white'} | /firstPlayer | Black
            {'moves':[],'captureTarget':2}                       | /captureTarget   | atari-go
            {'moves':[],'variant':'atari-go','ko':'simple'}      | /ko              | positional
            {'moves':['D4'],'deadStones':['D5']}                 | /deadStones/0    | empty
            {'moves':['D4'],'deadStones':[],'removal':'auto'}    | /removal         | deadStones
            {'moves':['D4'],'removal':'record'}                  | /removal         | TB
            {'moves':[],'path':[1]}                              | /path            | SGF
            {'moves':[],'sgf':'(;)'}                             | /moves           | not both
            {'komi':6.5}                                         | /sgf             | moves
            {'sgf':'(;)','size':9}                               | /size            | move list
            {'sgf':'(;)','charset':'GBK'}                        | /charset         | bytes
            {'sgf':'(;)','game':2}                               | /game            | 1 game
            {'sgf':'(;(;B[aa])(;B[bb]))','path':[3]}             | /path            | 2
            {'sgf':'(;B[aa])','path':[0]}                        | /path/0          | from 1
            ['D4']                                               | ``               | object
            """)
    void namesTheFieldAndWhatWouldBeRight(String body, String pointer, String advice) {
        assertInvalid(json("/v1/score", body), pointer, advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/score?Komi=1             | /Komi       | komi
            /v1/score?komi=6,5           | /komi       | 6.5
            /v1/score?komi=              | /komi       | a number
            /v1/score?komi=1&komi=2      | /komi       | twice
            /v1/score?komi=1;variant=aga | /komi       | a number
            /v1/score?handicap=10        | /handicap   | AB
            /v1/score?moves=D4           | /moves      | JSON body
            /v1/score?path=1,x           | /path/1     | whole number
            /v1/score?charset=klingon    | /charset    | UTF-8
            /v1/replay?deadStones=D4     | /deadStones | /v1/score
            /v1/replay?include=groups    | /include    | hints
            /v1/replay?include=suggestion | /include   | atari-go
            /v1/replay?level=hard        | /level      | gentle
            /v1/validate?strict=yes      | /strict     | true or false
            /v1/validate?game=2          | /game       | 1 game
            /v1/batch/score?kome=1       | /kome       | komi
            /v1/batch/score?komi=0.1     | /komi       | 0.25
            """)
    void checksTheQueryLikeTheBody(String target, String pointer, String advice) {
        assertInvalid(sgf(target, "(;SZ[9])"), pointer, advice);
    }

    @Test
    void theQueryMayNotContradictTheBody() {
        expect(json("/v1/replay?komi=10.0&path=1", "{'sgf':'(;)','komi':10,'path':[1.0]}"), "{'settings':{'komi':10}}");
        assertInvalid(json("/v1/score?komi=1", "{'moves':[],'komi':2}"), "/komi", "once");
    }

    @Test
    void aRouteWithoutOptionsRefusesThem() {
        assertInvalid(Api.get("/v1/variants?komi=1"), "/komi", "lang");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "{'moves':[}",
                "{'moves':[]} x",
                "{'moves':[]}{}",
                "{'komi':1,'komi':2}",
                "{'komi':NaN}",
                "(;B[aa])",
                "{'komi':1e99999999999}",
                "[[[[[[[[[[[[[[[[[[[[[[[["
            })
    void brokenJsonIsMalformed(String body) {
        JsonNode problem = json("/v1/replay", body);
        expect(problem, "{'status':400,'code':'malformed-json'}");
        assertThat(problem.get("detail").asText()).doesNotContain("Feature", "jackson", "Source");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/replay", "/v1/score", "/v1/validate", "/v1/batch/score"})
    void anEmptyBodyIsRefused(String route) {
        assertInvalid(sgf(route, ""), "", "empty");
        assertInvalid(json(route, ""), "", "empty");
    }

    @Test
    void aFileWithoutAGameOrWithLostMovesIsInvalidSgf() {
        expect(sgf("/v1/replay", "hello"), "{'status':422,'code':'invalid-sgf'}");
        expect(sgf("/v1/score", "(;SZ[9];B[aa]\n;W[b"), "{'status':422,'code':'invalid-sgf','line':2}");
        assertThat(sgf("/v1/replay", "{\"moves\":[\"D4\"]}").get("detail").asText())
                .contains("Content-Type: application/json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n  ", "\uFEFF"})
    void optionsInJsonUnderAnotherContentTypeAreNotDropped(String start) {
        String request = start + "{\"sgf\": \"(;SZ[9];B[ee])\", \"komi\": 0.5}";
        for (String route : List.of("/v1/replay", "/v1/score", "/v1/diagram")) {
            JsonNode problem = sgf(route, request);
            expect(problem, "{'status':422,'code':'invalid-request'}");
            assertThat(problem.get("detail").asText()).contains("komi", "Content-Type: application/json");
        }
        expect(sgf("/v1/validate", request), "{'valid':true}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"sgf\": \"(;SZ[9];B[ee])\"}",
                "{\"id\": 7, \"komi\": 0.5, \"sgf\": \"(;SZ[9];B[ee])\"}",
                "{from a mail} (;SZ[9];B[ee])"
            })
    void aGameThatIsOnlyWrappedInBracesIsRead(String file) {
        expect(sgf("/v1/replay", file), "{'moveCount':1}");
    }

    @Test
    void aWrongRouteOrMethodIsAProblemToo() {
        expect(Api.get("/v1/nothing"), "{'status':404,'code':'not-found'}");
        expect(Api.get("/q/nothing"), "{'status':404,'code':'not-found'}");
        expect(Api.get("/v1/score"), "{'status':405,'code':'method-not-allowed'}");
        expect(sgf("/v1/variants", "(;)"), "{'status':405}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/replay?a=%zz", "/v1/replay?komi=%", "/v1/%zz", "/q/health?%1"})
    void aBrokenEscapeIsMalformed(String target) throws IOException {
        expect(Wire.post(target, "(;)").problem(), "{'status':400,'code':'malformed-request'}");
    }

    @Test
    void aLargeBodySentToAWrongRouteLeavesTheConnectionUsable() throws IOException {
        String body = " ".repeat(8 << 20);
        try (Wire wire = new Wire()) {
            expect(wire.head("/v1/scores", body.length()).send(body).answer().problem(), "{'status':404}");
            expect(wire.head("/v1/replay", 3).send("(;)").answer().json(), "{'legal':true}");
        }
    }

    @Test
    void anOverlongHeadIsRefused() throws IOException {
        assertThat(Wire.post("/v1/replay?lang=" + "x".repeat(17_000), "").status())
                .isEqualTo(414);
        assertThat(Wire.post("/v1/replay", "", "X-Long: " + "x".repeat(21_000)).status())
                .isEqualTo(431);
    }

    @Test
    void aBrokenFormIsNamed() throws IOException {
        String type = "Content-Type: multipart/form-data; boundary=b";
        String part = "--b\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"a.sgf\"\r\n\r\n(;)\r\n";
        expect(
                Wire.post("/v1/replay", part.formatted("file") + "--b--\r\n", type)
                        .json(),
                "{'legal':true}");
        expect(Wire.post("/v1/replay", part.formatted("file"), type).problem(), "{'status':400}");
        expect(Wire.post("/v1/replay", "--b\r\nno header\r\n\r\n", type).problem(), "{'status':400}");
        expect(
                Wire.post("/v1/replay", "(;)", "Content-Type: multipart/form-data")
                        .problem(),
                "{'status':400}");
        assertInvalid(
                Wire.post("/v1/replay", part.formatted("game") + "--b--\r\n", type)
                        .problem(),
                "/game",
                "\"file\"");
        assertInvalid(
                Wire.post("/v1/replay", part.formatted("file").repeat(2) + "--b--\r\n", type)
                        .problem(),
                "/file",
                "two");
    }

    @Test
    void aFailureWhileTheReplyIsWrittenIsAProblemToo() throws IOException {
        expect(Wire.post("/v1/batch/validate", "%PDF-1.7\0\0").problem(), "{'status':422,'code':'invalid-request'}");
    }

    @Test
    void aCompressedBodyIsNamed() throws IOException {
        expect(Wire.post("/v1/replay", "(;)", "Content-Encoding: gzip").problem(), "{'status':415}");
    }

    private static void assertInvalid(JsonNode problem, String pointer, String advice) {
        expect(problem, "{'status':422,'code':'invalid-request'}");
        assertThat(problem.at("/errors/0/pointer").asText())
                .as(problem.toString())
                .isEqualTo(pointer);
        assertThat(problem.at("/errors/0/message").asText()).contains(advice);
    }
}
