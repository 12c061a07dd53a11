package org.goreferee.api.request;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.Problem.FieldError;
import org.jspecify.annotations.Nullable;

/**
 * One field of a request, as its record declares it.
 *
 * @param part the name of the part that holds it; empty inside an object such as {@code info}
 * @param type the type of its value or, in a list, of the items
 * @param minimum the least number allowed, or null
 */
public record RequestField(
        String name,
        String part,
        Class<?> type,
        boolean isList,
        String description,
        @Nullable BigDecimal minimum,
        @Nullable BigDecimal maximum) {
    /** The fields of all parts of a request, in their order. */
    static List<RequestField> ofRequest(Class<? extends GameRequest> request) {
        return Stream.of(request.getRecordComponents())
                .flatMap(part -> ofRecord(part.getType(), part.getName()).stream())
                .toList();
    }

    /** Whether the field can stand in a query or be a flag. A game and its objects need a JSON body. */
    public boolean isParameter() {
        return !type.isRecord() && !name.equals("sgf");
    }

    /** Adds an error for each number that is out of its range, in a value of the right type. */
    void checkRange(JsonNode value, String parent, List<FieldError> errors) {
        String pointer = parent + "/" + name;
        if (value.isObject()) {
            ofRecord(type, "").forEach(inner -> inner.checkRange(value.path(inner.name), pointer, errors));
        } else if (value.isNumber()) {
            rangeMissedBy(value.decimalValue())
                    .ifPresent(range -> errors.add(new FieldError(
                            pointer,
                            pointer.substring(1) + " must be " + range + ", not " + Excerpt.clipped(value.toString())
                                    + ".")));
        }
    }

    /** The field's range in words, if a number lies outside it. */
    public Optional<String> rangeMissedBy(BigDecimal number) {
        if (minimum == null
                || (number.compareTo(minimum) >= 0 && (maximum == null || number.compareTo(maximum) <= 0))) {
            return Optional.empty();
        }
        return Optional.of(maximum == null ? "at least " + minimum : "from " + minimum + " to " + maximum);
    }

    private static List<RequestField> ofRecord(Class<?> record, String part) {
        return Stream.of(record.getRecordComponents())
                .map(component -> of(component, part))
                .toList();
    }

    private static RequestField of(RecordComponent component, String part) {
        Schema schema = component.getAccessor().getAnnotation(Schema.class);
        Class<?> items = component.getGenericType() instanceof ParameterizedType list
                ? (Class<?>) list.getActualTypeArguments()[0]
                : null;
        return new RequestField(
                component.getName(),
                part,
                items == null ? component.getType() : items,
                items != null,
                schema == null ? "" : schema.description(),
                schema == null || schema.minimum().isEmpty() ? null : new BigDecimal(schema.minimum()),
                schema == null || schema.maximum().isEmpty() ? null : new BigDecimal(schema.maximum()));
    }
}
