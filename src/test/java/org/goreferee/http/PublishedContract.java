package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The committed openapi.yaml, made stricter: here a reply may not have a field that the file leaves out. */
final class PublishedContract {
    static final Path FILE = Path.of("openapi.yaml");

    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<String, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private PublishedContract() {}

    static JsonNode document() {
        try {
            return new YAMLMapper().readTree(FILE.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void checkReply(String method, String target, String mediaType, JsonNode reply) {
        String path = target.split("\\?", 2)[0];
        check(
                "/paths/%s/%s/responses/200/content/%s/%s"
                        .formatted(
                                path.replace("/", "~1"),
                                method,
                                mediaType.replace("/", "~1"),
                                mediaType.endsWith("ndjson") ? "x-item-schema" : "schema"),
                reply);
    }

    static void check(String schemaPointer, JsonNode value) {
        assertThat(faults(schemaPointer, value)).as(value::toString).isEmpty();
    }

    static List<String> faults(String schemaPointer, JsonNode value) {
        return SCHEMAS.computeIfAbsent(schemaPointer, PublishedContract::compile).validate(value).stream()
                .map(Object::toString)
                .toList();
    }

    private static Schema compile(String pointer) {
        JsonNode document = document();
        assertThat(document.at(pointer).isObject())
                .as("openapi.yaml has %s", pointer)
                .isTrue();
        ObjectNode root = document.at(pointer).deepCopy();
        root.set("$defs", document.at("/components/schemas"));
        String strict = root.toString()
                .replace("#/components/schemas/", "#/$defs/")
                .replace("\"additionalProperties\":true", "\"additionalProperties\":false");
        return REGISTRY.getSchema(strict);
    }
}
