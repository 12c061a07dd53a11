package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.WALLS;
import static org.goreferee.http.Api.expect;
import static org.goreferee.http.Api.json;
import static org.goreferee.http.Api.sgf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Estimates, critical groups, disputes and annotated moves, as a teaching app or a moderator asks for them. */
@QuarkusTest
class TeachingRouteTest {
    /** White has three points in a row in the corner, and lives or dies by B1. */
    private static final String PROBLEM = "(;SZ[19]AW[ar:dr][ds]AB[aq:eq][er][es]PL[B])";

    @Test
    void anOpenBoardHasNoResultAndSaysWhy() {
        JsonNode reply = json("/v1/score?lang=pl", """
                {'variant':'basic','size':9,'moves':['D5','D8','F6','D6','C6','H5','H6','F5','G5','C3','D3','D2','C2','F3',
                 'E2','D1','E1','B3','C8','pass','pass']}""");
        expect(reply, "{'result':null,'winner':null,'noResult':{'code':'unfinished'},'score':{'settled':false}}");
        assertThat(reply.at("/noResult/message").asText()).startsWith("Partia nie jest");
    }

    @Test
    void theEstimateRunsFromTheTopRowAndIsPositiveForBlack() {
        JsonNode reply = sgf("/v1/score?include=estimate", "(;SZ[9:7]KM[6.5]AB[ae:ie]AW[af:if];B[];W[])");
        JsonNode rows = reply.at("/estimate/ownership");
        assertThat(rows).hasSize(7).allSatisfy(row -> assertThat(row).hasSize(9));
        assertThat(rows.get(2).get(4).asDouble()).isPositive();
        assertThat(rows.get(6).get(4).asDouble()).isNegative();
        assertThat(reply.at("/estimate/lead").asDouble()).isPositive();
    }

    @Test
    void eachLeadIsTheEstimateAfterThatMove() {
        String game = "(;SZ[9]KM[7];B[cc];W[gg];B[cc];AW[ee];W[gc];B[])";
        JsonNode leads = sgf("/v1/score?include=leads&onIllegal=continue", game).get("leads");
        assertThat(leads).hasSize(6);
        for (int move = 0; move < leads.size(); move++) {
            assertThat(sgf("/v1/score?include=estimate&onIllegal=continue&untilMove=" + move, game)
                            .at("/estimate/lead"))
                    .isEqualTo(leads.get(move));
        }
    }

    @Test
    void leadsHaveALimitAndCaptureGamesNoEstimate() {
        expect(
                sgf("/v1/score?include=leads", "(;SZ[52]" + ";B[];W[]".repeat(80) + ")"),
                "{'status':413,'limit':'leadPoints'}");
        expect(json("/v1/score?include=estimate", "{'variant':'atari-go','moves':[]}"), "{'status':422}");
    }

    @Test
    void aCriticalGroupHasItsVitalPointAndAskingChangesNoVerdict() {
        JsonNode asked = sgf("/v1/score?include=groups,hints", PROBLEM);
        expect(
                asked.get("groups")
                        .valueStream()
                        .filter(group -> "white".equals(group.get("color").asText()))
                        .findFirst()
                        .orElseThrow(),
                "{'status':'critical','attack':['B1'],'defence':['B1'],'ko':false,'readOut':true}");
        expect(asked.at("/hints/0"), "{'code':'kill-group','point':'B1'}");
        assertThat(((ObjectNode) asked).<JsonNode>without(List.of("groups", "hints")))
                .isEqualTo(sgf("/v1/score", PROBLEM));
    }

    @Test
    void aDiagramShowsKeyPointsAndOwnership() {
        String svg = Api.request()
                .body(Api.utf8(PROBLEM))
                .contentType("application/x-go-sgf")
                .post("/v1/diagram?show=key-points,ownership")
                .asString();
        assertThat(svg).contains("Key points: B1.", "class=\"key-point\"", "class=\"ownership\"");
    }

    @Test
    void anOpinionNamesTheGroupsOnWhichWeDiffer() {
        String game = "{" + WALLS + ",'moves':['pass','pass'],'include':['opinion'],'deadStones':[%s]}";
        expect(json("/v1/score", game.formatted("'C7'")), "{'opinion':{'groups':[],'given':'B+1.5','ours':'B+1.5'}}");
        expect(json("/v1/score", game.formatted("'C7','E1'")), """
                {'result':'B+43.5','opinion':{'given':'B+43.5','ours':'B+1.5','groups':[{'color':'white','marked':'dead','status':'alive',
                 'confidence':'high','message':'The group at E7 is marked dead, but we find it alive.'}]}}""");
        expect(
                json("/v1/score", game.formatted("")),
                "{'opinion':{'groups':[{'stones':['C7'],'marked':'alive','status':'dead'}]}}");
        assertThat(json("/v1/score?include=opinion", "{" + WALLS + ",'moves':[]}")
                        .has("opinion"))
                .isFalse();
    }

    @Test
    void aMoveKeepsItsCommentAndItsClock() {
        JsonNode reply = json("/v1/replay?include=sgf,nodes", """
                {'size':9,'moves':[{'color':'black','point':'E5','comment':'a]b','timeLeft':29.5,'periodsLeft':3},{'point':'C3','timeLeft':10}]}""");
        assertThat(reply.get("sgf").asText()).contains("C[a\\]b]", "BL[29.5]", "OB[3]", "WL[10]");
        String nodes = """
                {'nodes':[{'toPlay':'black'},{'comment':'a]b','toPlay':'white','clock':{'black':{'seconds':29.5,'periods':3},'white':null}},
                 {'clock':{'white':{'seconds':10,'periods':null}}}]}""";
        expect(reply, nodes);
        expect(sgf("/v1/replay?include=nodes", reply.get("sgf").asText()), nodes);
        expect(
                sgf("/v1/replay?include=nodes", "(;B[aa]TE[1]GB[1])"),
                "{'nodes':[{'judgements':['good-move','good-for-black']}]}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'point':'E5','timeLeft':'soon'",
                "'point':'E5','periodsLeft':1.5",
                "'point':'E5','comment':1",
                "'point':'E5','coment':'x'",
                "'point':'resign','comment':'x'"
            })
    void aMoveThatWouldLoseSomethingIsRefused(String fields) {
        expect(json("/v1/replay", "{'moves':[{" + fields + "}]}"), "{'status':422,'errors':[{'pointer':'/moves/0'}]}");
    }
}
