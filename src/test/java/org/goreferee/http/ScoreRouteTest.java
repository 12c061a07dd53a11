package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.WALLS;
import static org.goreferee.http.Api.WALLS_SGF;
import static org.goreferee.http.Api.expect;
import static org.goreferee.http.Api.json;
import static org.goreferee.http.Api.sgf;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ScoreRouteTest {
    private static final String SCORE = "/v1/score";

    @Test
    void findsDeadStonesAndGivesTheBreakdown() {
        JsonNode reply =
                json(SCORE, "{" + WALLS + ",'moves':['pass','pass'],'prisoners':{'white':2},'include':['groups']}");
        expect(reply, """
                {'status':'stopped','result':'W+0.5',
                 'score':{'result':'W+0.5','winner':'white','margin':0.5,'matchesRecord':null,'removal':'auto','teire':'false-eyes',
                          'black':{'territory':21,'stones':0,'prisoners':0,'deadPrisoners':1,'komi':0,'total':22},
                          'white':{'territory':14,'prisoners':2,'komi':6.5,'total':22.5},
                          'deadStones':['C7'],'settled':true,'doubts':[]}}""");
        assertThat(reply.get("groups")
                        .valueStream()
                        .filter(group -> "dead".equals(group.get("status").asText()))
                        .map(group -> group.get("stones").toString()))
                .containsExactly("[\"C7\"]");
    }

    @Test
    void eighteenAgainstSeventeenIsAWinForWhite() {
        expect(
                json(SCORE, """
                {'size':7,'moves':['pass','pass'],'setup':{'black':['C1','C2','C3','D4','D5','D6','D7'],
                                                           'white':['D1','D2','D3','E4','E5','E6','E7']}}"""),
                "{'score':{'result':'W+5.5','black':{'total':18},'white':{'territory':17,'total':23.5}}}");
    }

    @Test
    void agreedStonesAreFinalEvenWhenThereAreNone() {
        expect(
                json(SCORE, "{" + WALLS + ",'moves':[],'deadStones':['c7']}"),
                "{'result':'B+1.5','score':{'removal':'given','teire':'false-eyes'}}");
        expect(
                sgf(SCORE + "?deadStones=", "(;" + WALLS_SGF + ")"),
                "{'score':{'removal':'given','deadStones':[],'black':{'territory':0}}}");
    }

    @Test
    void theRecordsMarksNameTheDeadButTheCountIsOurs() {
        String file = "(;" + WALLS_SGF + "KM[0.5]RE[B+7.5];B[];W[]TB[ca])";
        expect(
                sgf(SCORE, file),
                "{'result':'B+7.5','score':{'removal':'record','deadStones':['C7'],'matchesRecord':true,'matchesWinner':true}}");
        expect(
                sgf(SCORE + "?removal=auto&komi=1.5", file),
                "{'score':{'removal':'auto','matchesRecord':false,'matchesWinner':true}}");
        expect(
                sgf(SCORE + "?untilMove=1", file),
                "{'score':{'removal':'auto','matchesRecord':null,'matchesWinner':null}}");
    }

    @Test
    void teireIsAllOnlyWhereWeFindTheDeadAndNobodyPassed() {
        expect(json(SCORE, "{" + WALLS + ",'moves':['C1']}"), "{'score':{'teire':'all'}}");
        expect(json(SCORE, "{" + WALLS + ",'moves':['C1'],'teire':'none'}"), "{'score':{'teire':'none'}}");
        expect(
                json(SCORE, "{" + WALLS + ",'moves':['C1'],'teire':'all','variant':'chinese'}"),
                "{'score':{'teire':'all'}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"W+R", "W+T", "W+F", "Void"})
    void aCountNeverOverturnsARecordedEnd(String result) {
        expect(
                sgf(SCORE, "(;" + WALLS_SGF + "RE[" + result + "];B[];W[])"),
                "{'result':'" + result + "','score':{'result':'B+8','matchesRecord':null}}");
    }

    @Test
    void anEstimateIsNoResult() {
        expect(json(SCORE, "{'size':9,'moves':['C3','G7']}"), "{'result':null,'score':{'settled':false}}");
    }

    @Test
    void aDrawHasNoWinner() {
        expect(
                sgf(SCORE, "(;" + WALLS_SGF + "KM[8]RE[Draw];B[];W[])"),
                "{'result':'0','score':{'winner':null,'margin':0,'matchesRecord':true,'matchesWinner':true}}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'variant':'atari-go','moves':['D4']",
                "'moves':['D4','D4']",
                "'moves':['D4','D4'],'onIllegal':'continue'"
            })
    void someGamesHaveNoScore(String fields) {
        expect(json(SCORE, "{" + fields + ",'include':['groups']}"), "{'score':null,'result':null,'groups':[]}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'variant':'basic','moves':['pass','pass']",
                "'variant':'japanese','moves':['C1'],'komi':-3.25",
                "'variant':'korean','moves':[],'prisoners':{'black':4,'white':1},'deadStones':[]",
                "'variant':'chinese','moves':['pass','pass'],'handicap':7,'ko':'simple','suicide':'allowed'",
                "'variant':'aga','moves':['A1','A7','G1','pass'],'handicap':2,'firstPlayer':'white','deadStones':['A1','A7','G1']",
                "'variant':'new-zealand','moves':['pass','B resign']",
                "'variant':'tromp-taylor','moves':['pass','pass']",
                "'variant':'ing','moves':['pass','pass'],'handicap':1",
                "'teire':'none','moves':['C1','G1','C2'],'untilMove':2,'deadStones':['C7']",
                "'variant':'capture-3','captureTarget':1,'moves':['B7','G1','C6']"
            })
    void theWrittenFileScoresTheSame(String fields) {
        JsonNode first = json(SCORE, "{" + WALLS + "," + fields + ",'include':['sgf']}");
        assertThat(first.path("legal").asBoolean()).as(first.toString()).isTrue();
        assertScoresTheSameAgain(first);
    }

    @Test
    void aCountPastAnIllegalMoveSurvivesWriting() {
        JsonNode first = json(
                SCORE,
                "{'size':3,'moves':['A2','C3','B1','A1'],'onIllegal':'continue','deadStones':[],'include':['sgf']}");
        expect(first, "{'legal':false,'score':{'removal':'given'}}");
        assertScoresTheSameAgain(first);
    }

    @Test
    void aFreeHandicapSurvivesWriting() {
        assertScoresTheSameAgain(
                json(
                        SCORE,
                        "{'variant':'chinese','size':5,'handicap':2,'placement':'free','moves':['B2','D4','A5','pass','pass'],'deadStones':['A5'],'include':['sgf']}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "komi=3",
                "variant=aga&handicap=7",
                "defaultVariant=chinese&defaultKomi=7",
                "teire=none&deadStones=",
                "ko=situational&suicide=allowed"
            })
    void theRequestsSettingsGoIntoTheWrittenFile(String query) {
        assertScoresTheSameAgain(sgf(SCORE + "?include=sgf&" + query, "(;" + WALLS_SGF + ";W[];B[])"));
    }

    @Test
    void theWrittenFileKeepsItsOwnResultAndGuessesNothing() {
        assertThat(sgf(SCORE + "?include=sgf", "(;" + WALLS_SGF + "RE[B+8];B[];W[])")
                        .get("sgf")
                        .asText())
                .contains("RE[B+8]", "TB[", "TW[")
                .doesNotContain("RU[", "KM[");
        assertThat(sgf(SCORE + "?include=sgf", "(;" + WALLS_SGF + "RE[W+1];B[];W[])")
                        .get("sgf")
                        .asText())
                .contains("RE[W+1]")
                .doesNotContain("TB[");
        assertThat(sgf(SCORE + "?include=sgf", "(;" + WALLS_SGF + "KM[0];B[];W[])")
                        .get("sgf")
                        .asText())
                .contains("RE[B+8]");
        assertThat(sgf(SCORE + "?include=sgf", "(;SZ[9];B[cc];W[gg])")
                        .get("sgf")
                        .asText())
                .doesNotContain("RE[", "TB[");
    }

    private static void assertScoresTheSameAgain(JsonNode first) {
        String file = first.get("sgf").asText();
        JsonNode again = sgf(SCORE, file);
        for (String pointer : List.of(
                "/settings",
                "/legal",
                "/result",
                "/position",
                "/score/result",
                "/score/black",
                "/score/white",
                "/score/deadStones",
                "/score/teire")) {
            assertThat(again.at(pointer).toString())
                    .as("%s of %s", pointer, file)
                    .isEqualTo(first.at(pointer).toString());
        }
    }
}
