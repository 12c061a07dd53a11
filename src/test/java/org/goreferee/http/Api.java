package org.goreferee.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import io.restassured.config.EncoderConfig;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Calls the service as a client would. Every reply is held against openapi.yaml on its way to the test. */
final class Api {
    static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    /** Black has A to D and White E to G; the white stone at C7 is dead. */
    static final String WALLS =
            "'size':7,'setup':{'black':['D1','D2','D3','D4','D5','D6','D7'],'white':['E1','E2','E3','E4','E5','E6','E7','C7']}";

    /** The same position as SGF properties. */
    static final String WALLS_SGF = "SZ[7]AB[da:dg]AW[ea:eg][ca]";

    private Api() {}

    /** Posts JSON that is written with single quotes. */
    static JsonNode json(String target, String body) {
        return post(target, "application/json", utf8(body.replace('\'', '"')));
    }

    static JsonNode sgf(String target, String body) {
        return post(target, "application/x-go-sgf", utf8(body));
    }

    static JsonNode post(String target, String contentType, byte[] body) {
        return checked(
                "post", target, request().contentType(contentType).body(body).post(target));
    }

    static JsonNode get(String target) {
        return checked("get", target, request().get(target));
    }

    static List<JsonNode> batch(String target, byte[] body) {
        return lines(
                target,
                request().contentType("application/octet-stream").body(body).post(target));
    }

    static List<JsonNode> lines(String target, Response response) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
        assertThat(response.contentType()).isEqualTo("application/x-ndjson");
        List<JsonNode> lines = new String(response.asByteArray(), StandardCharsets.UTF_8)
                .lines()
                .map(line -> parse(utf8(line)))
                .toList();
        lines.forEach(line -> PublishedContract.checkReply("post", target, "application/x-ndjson", line));
        return lines;
    }

    static RequestSpecification request() {
        return given().urlEncodingEnabled(false)
                .config(RestAssured.config()
                        .encoderConfig(EncoderConfig.encoderConfig()
                                .appendDefaultContentCharsetToContentTypeIfUndefined(false)));
    }

    static JsonNode checked(String method, String target, Response response) {
        JsonNode reply = parse(response.asByteArray());
        if (response.statusCode() == 200) {
            PublishedContract.checkReply(method, target, "application/json", reply);
        } else {
            assertThat(response.contentType()).isEqualTo("application/problem+json");
            assertThat(reply.path("status").asInt()).isEqualTo(response.statusCode());
            assertThat(reply.path("type").asText())
                    .isEqualTo("urn:go-referee:problem:" + reply.path("code").asText());
            PublishedContract.check("/components/schemas/Problem", reply);
        }
        return reply;
    }

    /** Asserts that a reply holds all of some JSON written with single quotes. Objects may have more fields. */
    static void expect(JsonNode reply, String part) {
        expect(reply, parse(utf8(part.replace('\'', '"'))), "", reply);
    }

    private static void expect(JsonNode actual, JsonNode wanted, String pointer, JsonNode whole) {
        if (wanted.isObject()) {
            wanted.properties()
                    .forEach(field -> expect(
                            actual.path(field.getKey()), field.getValue(), pointer + "/" + field.getKey(), whole));
        } else if (wanted.isArray() && actual.isArray() && wanted.size() == actual.size()) {
            for (int i = 0; i < wanted.size(); i++) {
                expect(actual.get(i), wanted.get(i), pointer + "/" + i, whole);
            }
        } else {
            assertThat(actual.toString()).as(() -> pointer + " of " + whole).isEqualTo(wanted.toString());
        }
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    static JsonNode parse(byte[] json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + new String(json, StandardCharsets.UTF_8), e);
        }
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** A zip of names and contents, in turn. */
    static byte[] zip(String... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndContents[i]));
                zip.write(utf8(namesAndContents[i + 1]));
            }
        }
        return bytes.toByteArray();
    }
}
