package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import org.goreferee.diagram.SvgDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class TextRouteTest {
    private static final String BASIC = "/v1/variants/basic/rules";

    @Test
    void theRulesComeAsJsonWithTheirDiagrams() {
        JsonNode rules =
                Api.parse(given().get("/v1/variants/capture-3/rules?lang=pl-PL").asByteArray());

        PublishedContract.checkReply("get", "/v1/variants/{id}/rules", "application/json", rules);
        expect(rules, "{'variant':'capture-3','lang':'pl','title':'Złap 3'}");
        JsonNode capture = rules.at("/sections/3");
        expect(capture, "{'id':'capture','title':'Zbijanie'}");
        expect(capture.at("/diagrams/1"), "{'board':['.....','..X..','.X.X.','..X..','.....']}");
        assertThat(SvgDocument.parse(capture.at("/diagrams/1/svg").asText()).labels())
                .containsExactly("D3=1");
    }

    @Test
    void everyListedVariantAndLocaleHasItsRules() {
        JsonNode offer = Api.get("/v1/variants");

        assertThat(offer.get("locales")).hasSize(11);
        for (JsonNode variant : offer.get("variants")) {
            Response rules =
                    given().get("/v1/variants/{id}/rules", variant.get("id").asText());
            assertThat(Api.parse(rules.asByteArray()).get("title")).isEqualTo(variant.get("title"));
        }
        for (String lang : Api.texts(offer.get("locales"))) {
            assertThat(given().accept("text/html").get(BASIC + "?lang=" + lang).asString())
                    .contains("<html lang=\"" + lang + "\"", "<svg");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */*                                       | application/json | {
            text/html,application/xml;q=0.9,*/*;q=0.8 | text/html        | <!DOCTYPE html>
            text/html;q=0.5, text/markdown            | text/markdown    | '# 囲碁の基本'
            text/*                                    | text/html        | <!DOCTYPE html>
            """)
    void acceptChoosesTheFormat(String accept, String mediaType, String start) {
        Response reply = given().header("Accept", accept)
                .header("Accept-Language", "sv, ja;q=0.5")
                .get(BASIC);

        assertThat(reply.contentType()).isEqualTo(mediaType + ";charset=UTF-8");
        assertThat(reply.header("Content-Language")).isEqualTo("ja");
        assertThat(reply.header("Vary")).contains("Accept,", "Accept-Language");
        assertThat(reply.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(reply.asString()).startsWith(start).contains("白の5目半勝ち");
    }

    @Test
    void theTagBelongsToOneLanguageAndFormat() {
        String tag = given().get(BASIC).header("ETag");

        assertThat(given().header("If-None-Match", "\"old\", " + tag).get(BASIC).statusCode())
                .isEqualTo(304);
        assertThat(given().header("If-None-Match", tag).get(BASIC + "?lang=de").statusCode())
                .isEqualTo(200);
        assertThat(given().header("If-None-Match", tag)
                        .accept("text/html")
                        .get(BASIC)
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void refusesWhatItDoesNotHave() {
        assertThat(Api.get("/v1/variants/chess/rules").get("detail").asText()).contains("chess", "new-zealand");
        expect(Api.get(BASIC + "?language=pl"), "{'status':422,'errors':[{'pointer':'/language'}]}");
        expect(Api.checked("get", BASIC, given().accept("application/pdf").get(BASIC)), "{'status':406}");
    }

    @Test
    void thePageGetsItsWords() {
        JsonNode reply = Api.get("/v1/messages?lang=zh-TW");

        expect(reply, "{'lang':'zh-Hant','direction':'ltr','messages':{'page.play.pass':'虛手'}}");
        expect(reply.at("/locales/1"), "{'lang':'pl','name':'Polski'}");
    }

    @Test
    void violationsAndHintsAreTranslatedButTheirCodesAreNot() {
        expect(Api.json("/v1/replay", "{'size':9,'moves':['A2','A1','A1'],'include':['hints'],'lang':'pl'}"), """
                {'violations':[{'code':'occupied','message':'Na A1 stoi już kamień.'}],
                 'hints':[{'code':'capture','message':'Przeciwnik jest w atari. Zagraj na B1, aby go zbić.'}]}""");
    }
}
