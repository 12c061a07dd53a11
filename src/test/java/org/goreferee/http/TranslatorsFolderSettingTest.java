package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@TestProfile(TranslatorsFolderSettingTest.WithFolder.class)
class TranslatorsFolderSettingTest {
    public static class WithFolder implements QuarkusTestProfile {
        @Override
        public Map<String, String> getConfigOverrides() {
            return Map.of(
                    "referee.locales.folder",
                    Path.of("src/test/resources/added-locales").toAbsolutePath().toString());
        }
    }

    @Test
    void anAddedLocaleIsListedAndSpoken() {
        assertThat(Api.texts(Api.get("/v1/variants").get("locales"))).endsWith("it");
        Api.expect(
                Api.json("/v1/replay", "{'moves':['A1','A1'],'lang':'it'}"),
                "{'violations':[{'message':'In A1 si trova già una pietra.'}]}");
    }

    @Test
    void itsRulesFallBackToEnglishAndItsMarkupStaysText() {
        assertThat(given().accept("text/html")
                        .get("/v1/variants/basic/rules?lang=it")
                        .asString())
                .contains("<html lang=\"it\"", "<h1>L&#39;&lt;b&gt;inizio&lt;/b&gt;</h1>", "White wins by 5,5 points.")
                .doesNotContain("<b>");
    }
}
