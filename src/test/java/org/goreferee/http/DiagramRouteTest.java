package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.WALLS;
import static org.goreferee.http.Api.WALLS_SGF;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.nio.charset.StandardCharsets;
import org.goreferee.diagram.SvgDocument;
import org.junit.jupiter.api.Test;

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
