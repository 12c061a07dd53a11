package org.goreferee.http.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.ScoreReply;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.WireNames;
import org.goreferee.batch.BatchSummary;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jspecify.annotations.Nullable;

/** Adds to the scanned schemas what the scanner cannot see: wire names, and the meaning of {@link Nullable}. */
final class RecordSchemas {
    private RecordSchemas() {}

    static void complete(Map<String, Schema> schemas, IndexView index) {
        for (ClassInfo known : index.getKnownClasses()) {
            if (!known.name().toString().startsWith("org.goreferee.") || !(known.isEnum() || known.isRecord())) {
                continue;
            }
            Class<?> type = load(known);
            Schema schema = schemas.get(schemaName(type));
            if (schema == null) {
                continue;
            }
            if (schema.getProperties() != null) {
                // Generators warn about a type beside a reference.
                schema.getProperties().values().stream()
                        .filter(property -> property.getRef() != null)
                        .forEach(property -> property.setType(null));
            }
            if (type.isEnum() && schema.getEnumeration() != null && isListedIn(type, schema)) {
                schema.setEnumeration(new ArrayList<>(WireNames.all(type)));
            } else if (type.isRecord() && type.getPackageName().equals(GameRequest.class.getPackageName())) {
                completeRequest(schema);
            } else if (type.isRecord() && isReply(type) && schema.getProperties() != null) {
                // Replies may gain fields, and generated clients refuse those unless they are told.
                schema.setAdditionalPropertiesSchema(OASFactory.createSchema().booleanSchema(true));
                schema.setRequired(null);
                completeReply(schema, type);
            }
        }
    }

    private static boolean isReply(Class<?> type) {
        return Stream.of(ScoreReply.class, Problem.class, BatchSummary.class)
                .anyMatch(known -> known.getPackageName().equals(type.getPackageName()));
    }

    /** Null is the same as leaving a field out. Told so, a generated client also leaves out a list that was never set. */
    private static void completeRequest(Schema schema) {
        schema.setRequired(null);
        schema.setAdditionalPropertiesSchema(OASFactory.createSchema().booleanSchema(false));
        schema.getProperties().values().forEach(RecordSchemas::allowNull);
    }

    private static void completeReply(Schema schema, Class<?> type) {
        for (RecordComponent component : type.getRecordComponents()) {
            if (component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                completeReply(schema, component.getType());
                continue;
            }
            // Taking each out and adding it again keeps the record's order, which the scanner loses when it unwraps.
            Schema property = Objects.requireNonNull(schema.getProperties().get(component.getName()));
            schema.removeProperty(component.getName());
            schema.addProperty(component.getName(), property);
            boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
            boolean leftOutIfNull = type.isAnnotationPresent(JsonInclude.class)
                    || component.getAccessor().isAnnotationPresent(JsonInclude.class);
            if (!nullable || !leftOutIfNull) {
                schema.addRequired(component.getName());
            }
            if (nullable && !leftOutIfNull) {
                allowNull(property);
            }
        }
    }

    private static void allowNull(Schema property) {
        if (property.getRef() != null) {
            property.addAnyOf(OASFactory.createSchema().ref(property.getRef()));
            property.addAnyOf(OASFactory.createSchema().addType(SchemaType.NULL));
            property.setRef(null);
        } else if (property.getType() != null && !property.getType().contains(SchemaType.NULL)) {
            property.addType(SchemaType.NULL);
        }
    }

    private static boolean isListedIn(Class<?> choices, Schema schema) {
        return schema.getEnumeration().contains(((Enum<?>) choices.getEnumConstants()[0]).name());
    }

    private static String schemaName(Class<?> type) {
        var annotation = type.getAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
        return annotation == null || annotation.name().isEmpty() ? type.getSimpleName() : annotation.name();
    }

    private static Class<?> load(ClassInfo known) {
        try {
            return Class.forName(known.name().toString(), false, RecordSchemas.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
