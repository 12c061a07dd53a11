package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.WALLS;
import static org.goreferee.http.Api.WALLS_SGF;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.goreferee.diagram.SvgDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class DiagramRouteTest {
    private static final String DIAGRAM = "/v1/diagram";
    private static final String CAPTURE_AND_FILL = "(;SZ[9];B[ah];W[ai];B[bi];W[ee];B[ai])";

    @Test
    void drawsThePositionReachedWithItsLastMove() {
        SvgDocument svg = sgf("?untilMove=3", CAPTURE_AND_FILL);

        assertThat(svg.points("black-stones")).containsExactly("A2", "B1");
        assertThat(svg.points("white-stones")).isEmpty();
        assertThat(svg.points("last-move")).containsExactly("B1");
        assertThat(svg.select("//desc")).containsExactly("Black stones: A2, B1. Last move: B1.");
    }

    @Test
    void numbersTheStonesThatStillStand() {
        assertThat(sgf("?show=numbers", CAPTURE_AND_FILL).labels()).containsExactly("E5=4", "A2=1", "A1=5", "B1=3");
        assertThat(sgf("?numbersFrom=4", CAPTURE_AND_FILL).labels()).containsExactly("E5=4", "A1=5");
    }

    @Test
    void drawsTheMarksAndLabelsOfTheNodeReachedOnRequest() {
        String game = "(;SZ[9]TR[ii];B[ee]TR[aa]SQ[ba]CR[ca]MA[da]SL[ea]AR[aa:cc]LB[ee:<b>&][ff:A label that goes on])";
        SvgDocument svg = sgf("?show=marks,labels,numbers", game);

        assertThat(Stream.of("triangle", "square", "circle", "cross", "selected")
                        .flatMap(group -> svg.points(group).stream()))
                .containsExactly("A9", "B9", "C9", "D9", "E9");
        assertThat(svg.select("//g[@class='lines']/path")).hasSize(1);
        assertThat(svg.labels()).containsExactly("E5=<b>&", "F4=A label tha…");
        assertThat(svg.select("//desc").get(0)).contains("Crosses: D9.", "A9 → C7");
        assertThat(sgf("", game).select("//desc")).containsExactly("Black stones: E5. Last move: E5.");
    }

    @Test
    void drawsEachNodeOfALine() {
        String lesson = "(;SZ[9];AB[aa];AB[bb];W[cc];B[lost];W[dd])";

        assertThat(sgf("?untilNode=1", lesson).points("black-stones")).containsExactly("A9");
        assertThat(sgf("?untilNode=3", lesson).points("white-stones")).containsExactly("C7");
        expect(Api.sgf(DIAGRAM + "?untilNode=99", lesson), "{'code':'invalid-sgf'}");
        expect(Api.sgf(DIAGRAM + "?untilNode=1&untilMove=1", lesson), "{'errors':[{'pointer':'/untilNode'}]}");
    }

    @ParameterizedTest
    @CsvSource({
        "view, '(;VW[aa:ee];B[bb];W[pp])', A19, E15",
        "auto, '(;VW[aa][ee];B[bb])', A19, E15",
        "auto, '(;AB[qc]AW[nd])', M19, T14",
        "auto, '(;AB[jj])', H12, M8",
        "k10:A1, '(;B[dp];W[pd])', A10, K1"
    })
    void cropsToAPartOfTheBoard(String crop, String game, String topLeft, String bottomRight) {
        SvgDocument svg = sgf("?crop=" + crop, game);

        assertThat(svg.select("//desc").get(0))
                .startsWith("Only the part from " + topLeft + " to " + bottomRight + " ");
        assertThat(svg.points("black-stones")).hasSize(1);
    }

    @Test
    void aCroppedDiagramHoldsNothingOfTheRest() {
        SvgDocument svg = sgf("?crop=Q16:T19&show=marks,labels", "(;AB[rb][aa];W[bb]TR[cc]LB[dd:a]LN[aa:sa])");

        assertThat(svg.select("/svg/@viewBox")).containsExactly("552 -48 216 216");
        assertThat(svg.select("//@data-point")).containsExactly("S18");
        assertThat(svg.select("//g[@class='coordinates']/text"))
                .containsOnly("Q", "R", "S", "T", "16", "17", "18", "19");
        assertThat(sgf("?crop=view", "(;VW[aa:bb];VW[])").select("//g[@class='stars']/*"))
                .hasSize(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"corner", "A1", "A1:Z9", "A1:B2:C3"})
    void aCropThatIsNoPartOfTheBoardIsRefused(String crop) {
        expect(Api.sgf(DIAGRAM + "?crop=" + crop, "(;SZ[9])"), "{'status':422,'errors':[{'pointer':'/crop'}]}");
    }

    @Test
    void drawsTheCountOnRequest() {
        SvgDocument svg = json("{" + WALLS + ",'moves':['pass','pass'],'show':['territory','dead','doubts']}");

        assertThat(svg.points("dead")).containsExactly("C7");
        assertThat(svg.points("black-territory")).hasSize(20);
        assertThat(svg.points("white-territory")).hasSize(14);
        assertThat(svg.points("doubt")).isEmpty();
        assertThat(svg.points("last-move")).isEmpty();
    }

    @Test
    void drawsOnlyWhatIsAskedFor() {
        SvgDocument svg = sgf("?show=territory&deadStones=", "(;" + WALLS_SGF + ")");

        assertThat(svg.points("black-territory")).isEmpty();
        assertThat(svg.points("white-territory")).hasSize(14);
        assertThat(sgf("?show=dead", "(;" + WALLS_SGF + ")").points("white-territory"))
                .isEmpty();
    }

    @Test
    void anUnfinishedGameHasDoubts() {
        assertThat(json("{'size':9,'moves':['C3','G7'],'show':['doubts']}").points("doubt"))
                .isNotEmpty();
    }

    @Test
    void saysWhyItStopsEarly() {
        SvgDocument svg = json("{'size':9,'moves':['C3','C3','G7'],'lang':'de'}");

        assertThat(svg.points("black-stones")).containsExactly("C3");
        assertThat(svg.select("//desc").get(0)).startsWith("Auf C3 liegt schon ein Stein.");
    }

    @Test
    void playersNamesStayText() {
        SvgDocument svg = sgf("", "(;CA[UTF-8]SZ[9]PB[<script>alert(\"x\")</script>]PW[李 '\\]\\]>' {black} &amp;])");

        assertThat(svg.select("//script")).isEmpty();
        assertThat(svg.select("//title").get(0))
                .startsWith("<script>alert(\"x\")</script> (Black) against 李 ']]>' {black} &amp; (White)");
    }

    @Test
    void refusesWhatItCannotDraw() {
        refused("{'moves':[],'show':['ko']}", "/show/0", "numbers");
        refused("{'variant':'atari-go','moves':[],'show':['territory']}", "/show", "capture variant");
        refused("{'moves':['C3','C3'],'show':['dead']}", "/show", "Move 2 is illegal");
        refused("{'moves':['C3'],'deadStones':['C3']}", "/show", "show=territory,dead");
    }

    private static void refused(String request, String pointer, String words) {
        JsonNode problem = Api.json(DIAGRAM, request);
        expect(problem, "{'status':422,'errors':[{'pointer':'" + pointer + "'}]}");
        assertThat(problem.get("detail").asText()).contains(words);
    }

    private static SvgDocument sgf(String query, String file) {
        return draw(query, "application/x-go-sgf", file);
    }

    private static SvgDocument json(String request) {
        return draw("", "application/json", request.replace('\'', '"'));
    }

    private static SvgDocument draw(String query, String contentType, String body) {
        Response reply =
                Api.request().contentType(contentType).body(Api.utf8(body)).post(DIAGRAM + query);
        assertThat(reply.contentType()).as(reply.asString()).isEqualTo("image/svg+xml");
        return SvgDocument.parse(new String(reply.asByteArray(), StandardCharsets.UTF_8));
    }
}
