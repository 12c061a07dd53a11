package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.request.GameRoute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ContractTest {
    @Test
    void theCommittedFileIsWhatTheCodeServes() throws IOException {
        JsonNode served = new YAMLMapper().readTree(given().get("/q/openapi").asByteArray());
        assertThat(served.equals(PublishedContract.document()))
                .as(
                        "openapi.yaml is current; if not: ./mvnw -Dquick -DskipTests package && cp target/openapi/openapi.yaml .")
                .isTrue();
    }

    @Test
    void swaggerUiIsServed() {
        assertThat(given().get("/q/swagger-ui/").asString()).contains("/q/openapi");
    }

    static List<Arguments> examples() {
        JsonNode document = PublishedContract.document();
        List<Arguments> examples = new ArrayList<>();
        for (Map.Entry<String, JsonNode> path : document.get("paths").properties()) {
            for (Map.Entry<String, JsonNode> type :
                    path.getValue().at("/post/requestBody/content").properties()) {
                for (JsonNode example : type.getValue().path("examples")) {
                    JsonNode value = document.at(example.get("$ref").asText().substring(1))
                            .get("value");
                    examples.add(Arguments.of(
                            path.getKey(), type.getKey(), value.isTextual() ? value.asText() : value.toString()));
                }
            }
        }
        return examples;
    }

    @ParameterizedTest(name = "{0} {2}")
    @MethodSource("examples")
    void everyExampleWorks(String path, String mediaType, String body) {
        Response response =
                Api.request().contentType(mediaType).body(Api.utf8(body)).post(path);
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
        if (mediaType.endsWith("json")) {
            PublishedContract.check(
                    "/paths/" + path.replace("/", "~1") + "/post/requestBody/content/application~1json/schema",
                    Api.parse(Api.utf8(body)));
        }
        if (response.contentType().startsWith("application/json")) {
            Api.checked("post", path, response);
        }
    }

    @Test
    void theSchemasNoticeAWrongReply() {
        ObjectNode reply = (ObjectNode) Api.json("/v1/replay", "{'moves':[]}");
        String schema = "/components/schemas/ReplayReply";
        assertThat(PublishedContract.faults(schema, reply)).isEmpty();
        assertThat(PublishedContract.faults(schema, reply.deepCopy().put("surprise", 1)))
                .isNotEmpty();
        assertThat(PublishedContract.faults(schema, reply.deepCopy().putNull("legal")))
                .isNotEmpty();
        assertThat(PublishedContract.faults(schema, reply.deepCopy().without("outcome")))
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay", "score", "validate", "diagram"})
    void everyFieldOfARequestMayBeNull(String job) {
        GameRoute<?> route = GameRoute.ALL.stream()
                .filter(known -> known.path().equals("/v1/" + job))
                .findFirst()
                .orElseThrow();
        ObjectNode request = Api.JSON.createObjectNode();
        route.fields().forEach(field -> request.putNull(field.name()));
        request.put("sgf", "(;SZ[3])");
        PublishedContract.check(
                "/paths/" + route.path().replace("/", "~1") + "/post/requestBody/content/application~1json/schema",
                request);
        Response response = Api.request()
                .contentType("application/json")
                .body(request.toString())
                .post(route.path());
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
    }

    @Test
    void everyPublishedPathAllowsItsMethod() {
        for (Map.Entry<String, JsonNode> path :
                PublishedContract.document().get("paths").properties()) {
            assertThat(given().options(path.getKey().replace("{id}", "basic")).header("Allow"))
                    .as(path.getKey())
                    .isEqualTo(path.getValue().has("post") ? "POST, OPTIONS" : "GET, HEAD, OPTIONS");
        }
    }

    @Test
    void theOperationForBytesIsServed() {
        expect(Api.post("/v1/replay/", "application/octet-stream", Api.utf8("(;B[aa])")), "{'moveCount':1}");
    }

    @Test
    void theManualNamesEveryFieldAndProblem() throws IOException {
        String manual = Files.readString(Path.of("docs/api.md"));
        GameRoute.ALL.stream()
                .flatMap(route -> route.fields().stream())
                .forEach(field -> assertThat(manual).contains("`" + field.name()));
        Arrays.stream(ProblemCode.values()).forEach(code -> assertThat(manual).contains("`" + code.id() + "`"));
    }
}
