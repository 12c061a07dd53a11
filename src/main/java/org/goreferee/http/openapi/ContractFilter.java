package org.goreferee.http.openapi;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.RequestField;
import org.jboss.jandex.IndexView;

/**
 * Completes the OpenAPI document at build time from what the code already says: each route's fields come from
 * {@link GameRoute}, and what may be null or absent from the records.
 */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ContractFilter implements OASFilter {
    private static final String FORM = "FileForm";

    private final IndexView index;

    public ContractFilter(IndexView index) {
        this.index = index;
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        Map<String, Schema> schemas = new TreeMap<>(api.getComponents().getSchemas());
        RecordSchemas.complete(schemas, index);
        Map<String, Schema> fields = takeFields(schemas);
        for (GameRoute<?> route : GameRoute.ALL) {
            if (api.getPaths().hasPathItem(route.path())) {
                Operation operation = api.getPaths().getPathItem(route.path()).getPOST();
                describe(operation, route, fields, schemas, api);
                answerWithBytes(operation);
                if (!route.isBatch()) {
                    api.getPaths()
                            .addPathItem(
                                    route.path() + "/",
                                    OASFactory.createPathItem().POST(forFile(operation, route)));
                }
            }
        }
        schemas.put(
                FORM,
                OASFactory.createSchema()
                        .addType(SchemaType.OBJECT)
                        .addProperty("file", bytes())
                        .addRequired("file"));
        api.getComponents().setSchemas(schemas);
    }

    /** The parts of a request do not show on the wire, so their schemas are dissolved into their fields. */
    private static Map<String, Schema> takeFields(Map<String, Schema> schemas) {
        Map<String, Schema> fields = new HashMap<>();
        GameRoute.ALL.stream()
                .flatMap(route -> Stream.of(route.request().getRecordComponents()))
                .map(part -> schemas.remove(part.getType().getSimpleName()))
                .filter(Objects::nonNull)
                .forEach(part -> fields.putAll(part.getProperties()));
        return fields;
    }

    private static void describe(
            Operation operation,
            GameRoute<?> route,
            Map<String, Schema> fields,
            Map<String, Schema> schemas,
            OpenAPI api) {
        Content content = OASFactory.createContent();
        if (route.isBatch()) {
            for (String type :
                    List.of("application/zip", "application/x-tar", "application/gzip", "application/x-ndjson")) {
                content.addMediaType(type, OASFactory.createMediaType().schema(bytes()));
            }
        } else {
            String name = route.request().getSimpleName();
            Schema body = OASFactory.createSchema()
                    .addType(SchemaType.OBJECT)
                    .additionalPropertiesSchema(OASFactory.createSchema().booleanSchema(false));
            route.fields().forEach(field -> body.addProperty(field.name(), fields.get(field.name())));
            schemas.put(name, body);
            content.addMediaType(
                    "application/json",
                    withExamples(
                            OASFactory.createSchema().ref(name), route.path().substring("/v1/".length()), api));
        }
        content.addMediaType(
                "application/x-go-sgf",
                withExamples(OASFactory.createSchema().addType(SchemaType.STRING), "file", api));
        content.addMediaType("multipart/form-data", form());
        if (route.isBatch()) {
            // Any multipart type is read. Naming a second one makes openapi-generator write the form's model, which it
            // otherwise skips but still imports.
            content.addMediaType("multipart/mixed", form());
        }
        operation.setRequestBody(OASFactory.createRequestBody().required(true).content(content));
        for (RequestField field : route.parameters()) {
            operation.addParameter(parameter(field.name(), Objects.requireNonNull(fields.get(field.name()))));
        }
        Map.of("400", "Malformed", "413", "LimitExceeded", "422", "Invalid", "503", "Busy").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(problem -> operation
                        .getResponses()
                        .addAPIResponse(
                                problem.getKey(), OASFactory.createAPIResponse().ref(problem.getValue())));
    }

    /**
     * A generated client parses whatever has a schema as JSON, so NDJSON and SVG are published as bytes. The schema of a
     * line stays beside them.
     */
    private static void answerWithBytes(Operation operation) {
        operation
                .getResponses()
                .getAPIResponse("200")
                .getContent()
                .getMediaTypes()
                .forEach((name, type) -> {
                    if (name.equals("application/x-ndjson")) {
                        type.addExtension(
                                "x-item-schema", Map.of("$ref", type.getSchema().getRef()));
                    }
                    if (!name.equals("application/json")) {
                        type.setSchema(bytes());
                    }
                });
    }

    /** A generated client sends only an operation's first type of body, so bytes get an operation of their own. */
    private static Operation forFile(Operation json, GameRoute<?> route) {
        Content file = OASFactory.createContent()
                .addMediaType(
                        "application/octet-stream", OASFactory.createMediaType().schema(bytes()));
        return OASFactory.createOperation()
                .operationId(json.getOperationId() + "File")
                .tags(json.getTags())
                .summary(json.getSummary() + ", sent as bytes")
                .description("`" + route.path() + "` under a second name, for generated clients.")
                .parameters(json.getParameters())
                .requestBody(OASFactory.createRequestBody().required(true).content(file))
                .responses(json.getResponses());
    }

    /** Every field is its own type or null, and a query cannot spell null. */
    private static Parameter parameter(String name, Schema field) {
        Parameter parameter =
                OASFactory.createParameter().name(name).in(Parameter.In.QUERY).description(field.getDescription());
        Schema value = OASFactory.createSchema();
        if (field.getAnyOf() != null) {
            value.ref(field.getAnyOf().get(0).getRef());
        } else if (field.getItems() != null) {
            value.addType(SchemaType.ARRAY).items(field.getItems());
            parameter.style(Parameter.Style.FORM).explode(false);
        } else {
            value.addType(field.getType().get(0)).minimum(field.getMinimum()).maximum(field.getMaximum());
        }
        return parameter.schema(value);
    }

    /** Attaches the examples of META-INF/openapi.yaml whose names begin with a prefix. */
    private static MediaType withExamples(Schema schema, String prefix, OpenAPI api) {
        MediaType type = OASFactory.createMediaType().schema(schema);
        api.getComponents().getExamples().keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .sorted()
                .forEach(
                        name -> type.addExample(name, OASFactory.createExample().ref(name)));
        return type;
    }

    private static MediaType form() {
        return OASFactory.createMediaType().schema(OASFactory.createSchema().ref(FORM));
    }

    private static Schema bytes() {
        return OASFactory.createSchema().addType(SchemaType.STRING).format("binary");
    }
}
