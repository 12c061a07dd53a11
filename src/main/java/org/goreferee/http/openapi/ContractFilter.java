package org.goreferee.http.openapi;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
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
        Schema fields = Objects.requireNonNull(schemas.remove(GameRequest.class.getSimpleName()));
        for (GameRoute route : GameRoute.values()) {
            if (api.getPaths().hasPathItem(route.path())) {
                describe(api.getPaths().getPathItem(route.path()).getPOST(), route, fields, schemas, api);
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

    private static void describe(
            Operation operation, GameRoute route, Schema fields, Map<String, Schema> schemas, OpenAPI api) {
        Content content = OASFactory.createContent();
        if (route.isBatch()) {
            for (String type :
                    List.of("application/zip", "application/x-tar", "application/gzip", "application/x-ndjson")) {
                content.addMediaType(type, OASFactory.createMediaType().schema(bytes()));
            }
        } else {
            String name = route.name().charAt(0) + route.name().substring(1).toLowerCase(Locale.ROOT) + "Request";
            Schema body = OASFactory.createSchema()
                    .addType(SchemaType.OBJECT)
                    .additionalPropertiesSchema(OASFactory.createSchema().booleanSchema(false));
            route.fields()
                    .forEach(field ->
                            body.addProperty(field, fields.getProperties().get(field)));
            schemas.put(name, body);
            content.addMediaType(
                    "application/json",
                    withExamples(
                            OASFactory.createSchema().ref(name), route.name().toLowerCase(Locale.ROOT), api));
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
        for (String name : route.parameters()) {
            operation.addParameter(parameter(
                    name, Objects.requireNonNull(fields.getProperties().get(name))));
        }
        Map.of("400", "Malformed", "413", "LimitExceeded", "422", "Invalid", "503", "Busy").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(problem -> operation
                        .getResponses()
                        .addAPIResponse(
                                problem.getKey(), OASFactory.createAPIResponse().ref(problem.getValue())));
    }

    private static Parameter parameter(String name, Schema field) {
        Parameter parameter =
                OASFactory.createParameter().name(name).in(Parameter.In.QUERY).description(field.getDescription());
        Schema value = OASFactory.createSchema();
        if (field.getRef() != null) {
            value.ref(field.getRef());
        } else if (field.getItems() != null) {
            value.addType(SchemaType.ARRAY).items(field.getItems());
            parameter.style(Parameter.Style.FORM).explode(false);
        } else {
            value.type(field.getType()).minimum(field.getMinimum()).maximum(field.getMaximum());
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
