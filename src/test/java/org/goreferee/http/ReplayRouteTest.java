package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;
import static org.goreferee.http.Api.json;
import static org.goreferee.http.Api.sgf;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ReplayRouteTest {
    private static final String REPLAY = "/v1/replay";
    private static final String CAPTURE = "(;SZ[5]PB[Kuro]PW[Shiro]DT[2024-03-09]RE[B+Resign];B[ad];W[ae];B[be])";
    private static final String KO = "'size':5,'setup':{'black':['B4','A3','B2'],'white':['C4','B3','D3','C2']}";

    @Test
    void reportsTheWholeGame() {
        expect(sgf(REPLAY, CAPTURE), """
                {'settings':{'variant':'japanese','width':5,'height':5,'komi':0,'handicap':0,'ko':'simple','suicide':'forbidden'},
                 'legal':true,'violations':[],'moveCount':3,'status':'playing','outcome':null,'result':'B+R',
                 'captures':[{'move':3,'by':'black','point':'B1','stones':['A1']}],
                 'position':{'board':['.....','.....','.....','X....','.X...'],'toPlay':'white','koPoint':null,
                             'prisoners':{'black':1,'white':0},'atari':[]},
                 'record':{'black':'Kuro','white':'Shiro','result':'B+R','date':'2024-03-09','gameCount':1}}""");
    }

    @Test
    void leavesOutWhatWasNotAskedFor() {
        assertThat(sgf(REPLAY, CAPTURE).fieldNames())
                .toIterable()
                .doesNotContain("score", "moves", "legalMoves", "chains", "hints", "sgf");
    }

    @Test
    void theThreeWaysToSendAGameAgree() {
        JsonNode plain = sgf(REPLAY + "?komi=0.5", CAPTURE);
        JsonNode form = Api.checked(
                "post",
                REPLAY,
                given().multiPart("file", "game.sgf", Api.utf8(CAPTURE)).post(REPLAY + "?komi=0.5"));
        assertThat(form.toString()).isEqualTo(plain.toString());
        assertThat(json(REPLAY, "{'komi':0.5,'sgf':'" + CAPTURE + "'}").toString())
                .isEqualTo(plain.toString());
        assertThat(json(REPLAY + "?komi=0.5", "{'sgf':'" + CAPTURE + "'}").toString())
                .isEqualTo(plain.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X-None: 1",
                "Content-Type: nonsense",
                "Content-Type: ",
                "Content-Type: text/plain; charset=nope",
                "Content-Type: application/x-www-form-urlencoded",
                "Accept: text/csv"
            })
    void readsSgfUnderAnyOtherContentType(String header) throws IOException {
        expect(Wire.post(REPLAY, CAPTURE, header).json(), "{'moveCount':3}");
    }

    @Test
    void readsALegacyCharsetFromBytes() {
        byte[] file = "(;SZ[9]PB[本因坊秀策]PW[表];B[ee])".getBytes(Charset.forName("Shift_JIS"));
        expect(
                Api.post(REPLAY + "?charset=Shift_JIS", "text/plain", file),
                "{'record':{'black':'本因坊秀策','white':'表'},'moveCount':1}");
    }

    @Test
    void aLargeFileGivesTheSameAnswerAsASmallOne() {
        String padded = CAPTURE.replace(";B[be]", ";B[be]C[" + "long ".repeat(1_000_000) + "]");
        JsonNode reply = sgf(REPLAY + "?include=sgf", padded);
        assertThat(reply.get("position").toString())
                .isEqualTo(sgf(REPLAY, CAPTURE).get("position").toString());
        assertThat(reply.get("sgf").asText().split("long", -1).length).isEqualTo(1_000_001);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RU[Chinese]KM[5.5] | variant=aga&komi=1                 | aga      | 1
            RU[Chinese]KM[5.5] | defaultVariant=aga&defaultKomi=1   | chinese  | 5.5
            GM[1]              | defaultVariant=aga&defaultKomi=-1.25 | aga    | -1.25
            GM[1]              | lang=en                            | japanese | 0
            RU[capture-3]      | lang=en                            | capture-3 | 0
            """)
    void theRequestBeatsTheFileWhichBeatsTheDefaults(String root, String query, String variant, String komi) {
        expect(
                sgf(REPLAY + "?" + query, "(;" + root + ")"),
                "{'settings':{'variant':'" + variant + "','komi':" + komi + "}}");
    }

    @Test
    void aMoveListGetsItsVariantsKomi() {
        expect(json(REPLAY, "{'moves':[]}"), "{'settings':{'width':19,'komi':6.5},'record':null}");
        expect(json(REPLAY, "{'moves':[],'variant':'chinese'}"), "{'settings':{'komi':7.5}}");
        expect(json(REPLAY, "{'moves':[],'handicap':1}"), "{'settings':{'komi':0.5},'position':{'toPlay':'black'}}");
    }

    @Test
    void anIllegalMoveIsAnAnswerWithThePositionBeforeIt() {
        expect(json(REPLAY, "{" + KO + ",'moves':['C3','B3','E5']}"), """
                {'legal':false,'moveCount':1,'violations':[{'code':'ko','move':2,'color':'white','point':'B3','repeatsMove':0}],
                 'position':{'toPlay':'white','koPoint':'B3'}}""");
        expect(
                sgf(REPLAY, "(;SZ[9];B[ee]\n ;W[ee])"),
                "{'violations':[{'code':'occupied','move':2,'line':2,'column':3}]}");
    }

    @Test
    void continuingReportsAllSkipsTheImpossibleAndPlaysTheRest() {
        expect(
                json(
                        REPLAY,
                        "{" + KO + ",'onIllegal':'continue','moves':['C3','B3','B3','Z9','E5'],'include':['moves']}"),
                """
                {'violations':[{'code':'ko','move':2},{'code':'occupied','move':3},{'code':'off-board','move':4,'point':'Z9'}],
                 'moveCount':3,'moves':[{'move':1},{'move':2},{'move':5,'color':'black','point':'E5'}],
                 'position':{'prisoners':{'black':1,'white':1}}}""");
    }

    @Test
    void sgfLetsOneColourMoveTwice() {
        JsonNode reply = sgf(REPLAY, "(;SZ[9]KM[0]RU[Japanese];B[ee];B[cc])");
        expect(
                reply,
                "{'legal':true,'moveCount':2,'diagnostics':[{'severity':'warning','code':'out-of-turn','move':2}]}");
    }

    @Test
    void setupInTheMiddleIsNoMove() {
        expect(
                sgf(REPLAY, "(;SZ[3];B[aa];AE[aa]AW[bb]PL[B];B[aa])"),
                "{'legal':true,'moveCount':2,'position':{'board':['X..','.O.','...']}}");
    }

    @Test
    void choosesTheGameTheVariationAndTheMove() {
        String file = "(;SZ[2])(;SZ[3];B[aa](;W[bb])(;W[cc](;B[ca])(;B[ac];AW[bb];W[])))";
        expect(sgf(REPLAY + "?game=2", file), "{'position':{'board':['X..','.O.','...']},'record':{'gameCount':2}}");
        expect(sgf(REPLAY + "?game=2&path=2", file), "{'position':{'board':['X.X','...','..O']}}");
        expect(
                sgf(REPLAY + "?game=2&path=2,2&untilMove=3", file),
                "{'moveCount':3,'position':{'board':['X..','.O.','X.O']}}");
        expect(sgf(REPLAY + "?game=2&untilMove=0", file), "{'moveCount':0,'position':{'board':['...','...','...']}}");
    }

    @Test
    void handicapStonesAreFixedFreeOrGiven() {
        expect(
                json(REPLAY, "{'size':7,'handicap':2,'moves':[]}"),
                "{'position':{'toPlay':'white','board':['.......','.......','....X..','.......','..X....','.......','.......']}}");
        expect(
                json(REPLAY, "{'size':3,'handicap':2,'placement':'free','moves':['A1','C3','B2']}"),
                "{'legal':true,'position':{'board':['..X','.O.','X..']}}");
        expect(
                json(REPLAY, "{'size':3,'handicap':2,'setup':{'black':['A1','C1']},'moves':[]}"),
                "{'position':{'toPlay':'white','board':['...','...','X.X']}}");
    }

    @Test
    void eitherColourMayResignAndItIsNoMove() {
        expect(
                json(REPLAY, "{'moves':['D4','B resign']}"),
                "{'legal':true,'moveCount':1,'status':'finished','result':'W+R','outcome':{'winner':'white','reason':'resignation'}}");
        expect(json(REPLAY, "{'moves':['D4','RESIGN']}"), "{'result':'B+R'}");
        expect(
                json(REPLAY, "{'moves':['resign','D4']}"),
                "{'result':'W+R','violations':[{'code':'game-over','move':1,'point':'D4'}]}");
        expect(
                json(REPLAY, "{'variant':'basic','moves':['pass','pass','resign']}"),
                "{'violations':[{'code':'game-over','point':'resign'}]}");
    }

    @Test
    void aCaptureGameIsDecidedByPlay() {
        expect(
                json(REPLAY, "{'variant':'atari-go','size':9,'moves':['A2','A1','B1']}"),
                "{'status':'finished','outcome':{'winner':'black','reason':'captures'},'result':'B+'}");
        expect(
                json(REPLAY, "{'variant':'atari-go','captureTarget':2,'size':9,'moves':['A2','A1','B1']}"),
                "{'status':'playing','settings':{'captureTarget':2}}");
    }

    @Test
    void givesTheExtras() {
        expect(
                json(
                        REPLAY,
                        "{'size':2,'moves':['a1','w b1','pass'],'include':['moves','legalMoves','chains','hints']}"),
                """
                {'moves':[{'move':1,'color':'black','point':'A1'},{'point':'B1'},{'point':'pass'}],'legalMoves':['A2','B2'],
                 'chains':[{'color':'black','stones':['A1'],'liberties':['A2']},{'color':'white'}],
                 'hints':[{'code':'capture','point':'A2','stones':['A1']}],
                 'position':{'atari':[{'color':'black','stones':['A1'],'liberty':'A2'},{'liberty':'B2'}]}}""");
    }

    @Test
    void speaksSgfCoordinatesAndWideBoards() {
        expect(
                json(REPLAY, "{'width':30,'height':2,'coordinates':'sgf','moves':['Da','B Ab'],'include':['moves']}"),
                "{'moves':[{'point':'Da'}],'violations':[{'code':'out-of-turn','point':'Ab'}]}");
        expect(sgf(REPLAY + "?include=moves", "(;SZ[30:2];B[Da])"), "{'moves':[{'point':'AE2'}]}");
    }

    @Test
    void wordsAViolationInTheReadersLanguage() {
        String game = "{\"moves\":[\"D4\",\"D4\"]}";
        String english = json(REPLAY, game).at("/violations/0/message").asText();
        var polish = given().header("Accept-Language", "pl-PL")
                .contentType("application/json")
                .body(game)
                .post(REPLAY);
        assertThat(polish.header("Content-Language")).isEqualTo("pl");
        assertThat(polish.<String>path("violations[0].message")).contains("D4").isNotEqualTo(english);
    }
}
