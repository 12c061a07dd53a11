package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class PageRouteTest {
    private static final Path SOURCES = Path.of("src/main/resources/META-INF/resources");
    private static final Pattern WORDING_KEY = Pattern.compile("(?:say\\(|data-text=|data-label=)['\"]([\\w.-]+)['\"]");

    @ParameterizedTest
    @ValueSource(strings = {"/", "/v1/variants/basic/rules"})
    void everyPageHasAStrictPolicy(String path) {
        Response reply = given().accept("text/html").get(path);

        assertThat(reply.contentType()).isEqualTo("text/html;charset=UTF-8");
        assertThat(reply.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "connect-src 'self';", "base-uri 'none'")
                .doesNotContain("unsafe", "*", "data:", "http");
    }

    @Test
    void everyFileIsServedAndIsNotKeptPastARelease() throws IOException {
        for (Path file : sources()) {
            String path = file.endsWith("index.html") ? "/" : "/page/" + file.getFileName();
            Response reply = given().get(path);

            assertThat(reply.asByteArray()).as(path).isEqualTo(Files.readAllBytes(file));
            assertThat(reply.contentType()).as(path).isNotEmpty();
            assertThat(reply.header("Cache-Control")).as(path).isEqualTo("no-cache");
            assertThat(reply.header("X-Content-Type-Options")).as(path).isEqualTo("nosniff");
            assertThat(reply.header("Content-Security-Policy")).as(path).contains("default-src 'none'");
        }
    }

    @Test
    void aFileIsSentAgainOnlyIfItsTagDiffers() throws IOException {
        List<String> tags = new ArrayList<>();
        for (Path file : sources()) {
            String path = file.endsWith("index.html") ? "/" : "/page/" + file.getFileName();
            String tag = given().get(path).header("ETag");
            Response kept = given().header("If-None-Match", tag).get(path);

            assertThat(kept.statusCode()).as(path).isEqualTo(304);
            assertThat(kept.header("Cache-Control")).as(path).isEqualTo("no-cache");
            assertThat(given().header("If-None-Match", "\"other\"").get(path).statusCode())
                    .isEqualTo(200);
            tags.add(tag);
        }
        assertThat(tags).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"absent.js", "..%2Fapplication.properties", "app"})
    void nothingElseIsServed(String name) {
        expect(Api.get("/page/" + name), "{'status':404}");
    }

    @Test
    void everyWordThatThePageAsksForExists() throws IOException {
        List<String> keys = new ArrayList<>();
        for (Path file : sources()) {
            WORDING_KEY.matcher(Files.readString(file)).results().forEach(key -> keys.add("page." + key.group(1)));
        }
        JsonNode messages = Api.get("/v1/messages").get("messages");

        assertThat(keys).hasSizeGreaterThan(40).allMatch(messages::has);
    }

    @Test
    void theExampleGameIsSoundAndCountsAsRecorded() {
        String game = given().get("/page/finished-game.sgf").asString();

        expect(Api.sgf("/v1/validate", game), "{'valid':true,'diagnostics':[]}");
        expect(Api.sgf("/v1/score", game), "{'score':{'matchesRecord':true,'removal':'auto'}}");
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
