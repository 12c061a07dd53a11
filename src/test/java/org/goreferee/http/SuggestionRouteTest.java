package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SuggestionRouteTest {
    @Test
    void suggestsAMoveInTheReadersLanguage() {
        expect(
                Api.json(
                        "/v1/replay",
                        "{'variant':'atari-go','size':9,'moves':['A2','A1'],'include':['suggestion'],'level':'gentle','lang':'de'}"),
                "{'suggestion':{'point':'B1','reason':'capture','message':'B1 schlägt, was im Atari stand.'}}");
    }

    @Test
    void theDefaultLevelReadsAheadAndTheGentleOneDoesNot() {
        String ladder = "{'variant':'atari-go','size':9,'setup':{'black':['B3','B2','C2','D2'],'white':['C3']},"
                + "'firstPlayer':'black','moves':[],'include':['suggestion']";

        expect(Api.json("/v1/replay", ladder + "}"), "{'suggestion':{'point':'C4','reason':'atari'}}");
        assertThat(Api.json("/v1/replay", ladder + ",'level':'gentle'}")
                        .at("/suggestion/point")
                        .asText())
                .isNotEmpty()
                .isNotEqualTo("C4");
    }

    @Test
    void aPassIsAPoint() {
        expect(
                Api.json(
                        "/v1/score",
                        "{'variant':'basic','size':3,'moves':['B2','pass','B1','pass','B3','pass'],'include':['suggestion']}"),
                "{'suggestion':{'point':'pass','reason':'pass'}}");
    }

    @Test
    void aFinishedGameHasNone() {
        assertThat(Api.json(
                                "/v1/replay",
                                "{'variant':'atari-go','size':9,'moves':['A2','A1','B1'],'include':['suggestion']}")
                        .has("suggestion"))
                .isFalse();
    }
}
