package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class NodesRouteTest {
    private static final String NODES = "/v1/replay?include=nodes";
    private static final String FORKED =
            "(;SZ[9];B[ee](;W[cc];B[gg])(;N[Tenuki]C[Or this.];W[])(;AB[aa];W[bb])(;C[No move.]))";

    @Test
    void aNodeHasItsCommentMarksLabelsLinesAndView() {
        expect(
                Api.sgf(
                        NODES,
                        "(;SZ[9];B[ee]N[Tengen]C[Bold.]TR[aa:ba]SL[ca]LB[cc:a]AR[aa:cc]LN[dd:ee]VW[aa:ee];VW[])"),
                """
                {'nodes':[{'move':0,'color':null,'point':null,'name':null,'comment':null,
                           'marks':[],'labels':[],'lines':[],'view':null,'branches':[]},
                          {'move':1,'color':'black','point':'E5','name':'Tengen','comment':'Bold.',
                           'marks':[{'point':'A9','shape':'triangle'},{'point':'B9','shape':'triangle'},{'point':'C9','shape':'selected'}],
                           'labels':[{'point':'C7','text':'a'}],
                           'lines':[{'from':'D6','to':'E5','arrow':false},{'from':'A9','to':'C7','arrow':true}],
                           'view':{'topLeft':'A9','bottomRight':'E5'}},
                          {'move':1,'point':null,'view':{'topLeft':'A9','bottomRight':'J1'}}]}""");
    }

    @Test
    void aForkListsTheFirstMoveOfEveryBranchWhicheverIsTaken() {
        String fork = """
                {'move':1,'branches':[{'color':'white','point':'C7','setup':false,'name':null},
                                      {'color':'white','point':'pass','setup':false,'name':'Tenuki'},
                                      {'point':'B8','setup':true},
                                      {'color':null,'point':null}]}""";

        expect(Api.sgf(NODES, FORKED), "{'nodes':[{}," + fork + ",{'point':'C7'},{'point':'G3'}]}");
        expect(Api.sgf(NODES + "&path=2", FORKED), "{'nodes':[{}," + fork + ",{'comment':'Or this.'},{'move':2}]}");
    }

    @Test
    void theNodesEndWhereTheReplayDid() {
        String faulty = "(;SZ[9];B[ee];C[Now:];W[ee];B[cc])";

        expect(Api.sgf(NODES + "&untilMove=0", faulty), "{'nodes':[{'move':0}]}");
        expect(Api.sgf(NODES, faulty), "{'nodes':[{},{},{'move':1,'comment':'Now:'}]}");
        expect(
                Api.sgf(NODES + "&onIllegal=continue", faulty),
                "{'nodes':[{},{},{},{'move':2,'point':'E5'},{'move':3}]}");
    }

    @Test
    void commentsKeepTheirLinesAndLoseTheirEscapes() {
        String tail = "長".repeat(20_000);
        JsonNode reply = Api.sgf(NODES, "(;CA[UTF-8]C[a\\]b\\\\\r\nsoft\\\nbreak]C[<b>" + tail + "])");

        assertThat(reply.at("/nodes/0/comment").asText()).isEqualTo("a]b\\\nsoftbreak\n<b>" + tail);
    }

    @Test
    void faultyAndRepeatedSignsAreLeftOut() {
        expect(Api.sgf(NODES + "&coordinates=sgf", "(;SZ[9]SQ[aa][zz]TR[aa]LB[bb:x][bb:y][zz:z][cc:]AR[aa:aa])"), """
                {'nodes':[{'marks':[{'point':'aa','shape':'square'}],'labels':[{'point':'bb','text':'x'}],'lines':[]}]}""");
    }

    @Test
    void aMoveListAndAScoreHaveNodesToo() {
        expect(
                Api.json("/v1/score", "{'size':5,'moves':['C3','pass'],'include':['nodes']}"),
                "{'nodes':[{'move':0},{'point':'C3'},{'move':2,'color':'white','point':'pass'}]}");
    }

    @Test
    void annotationsPastALimitAreRefusedOnlyWhenAskedFor() {
        String marked = "(;SZ[52]" + ";TR[aa:ZZ]".repeat(50) + ")";

        expect(Api.sgf(NODES, marked), "{'status':413,'limit':'lineAnnotations'}");
        expect(Api.sgf("/v1/replay", marked), "{'legal':true}");
        expect(Api.sgf(NODES, "(;C[" + "x".repeat(3 << 20) + "])"), "{'status':413,'limit':'lineText'}");
    }
}
