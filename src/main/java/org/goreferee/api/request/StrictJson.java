package org.goreferee.api.request;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.goreferee.GameFile;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.jspecify.annotations.Nullable;

/** Reads a request within bounds, and puts Jackson's complaints in the API's own words. */
final class StrictJson {
    /** Beside the moves, a request may name every point of the largest board a few times over. */
    private static final int OTHER_TOKENS = 20_000;

    private static final int MAX_DEPTH = 16;

    private final ObjectMapper mapper;
    private final JsonFactory parsers;
    private final int maxMoves;

    StrictJson(ObjectMapper mapper, int maxMoves) {
        this.mapper = mapper;
        this.maxMoves = maxMoves;
        StreamReadConstraints bounds = StreamReadConstraints.builder()
                .maxTokenCount((long) maxMoves + OTHER_TOKENS)
                .maxStringLength(Integer.MAX_VALUE)
                .maxNestingDepth(MAX_DEPTH)
                .build();
        parsers = JsonFactory.builder()
                .streamReadConstraints(bounds)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .build();
    }

    static boolean opensObject(byte[] body) {
        int at = 0;
        // Blanks, and the bytes of a byte order mark, which are negative.
        while (at < body.length && body[at] <= ' ') {
            at++;
        }
        return at < body.length && body[at] == '{';
    }

    /** @param charset null for Unicode, which JSON is unless its sender says otherwise */
    ObjectNode parse(byte[] body, @Nullable String charset) {
        try (JsonParser parser = charset == null
                ? parsers.createParser(body)
                : parsers.createParser(new InputStreamReader(
                        new ByteArrayInputStream(body),
                        GameFile.charsetNamed(charset).newDecoder()))) {
            return parse(parser);
        } catch (IOException | NumberFormatException e) {
            throw ProblemException.of(
                    ProblemCode.MALFORMED_JSON,
                    "The body is not JSON in " + (charset == null ? "UTF-8" : charset)
                            + ", or holds a number that cannot be read.");
        }
    }

    private ObjectNode parse(JsonParser parser) throws IOException {
        try {
            JsonNode tree = mapper.readTree(parser);
            if (parser.nextToken() != null) {
                throw malformed("more text follows the end of the request", parser.currentTokenLocation());
            }
            if (tree instanceof ObjectNode fields) {
                return fields;
            }
            throw ProblemException.invalid("", "The body must be a JSON object, such as {\"moves\": [\"D4\"]}.");
        } catch (StreamConstraintsException e) {
            if (parser.currentTokenCount() > maxMoves) {
                throw ProblemException.overLimit(Limit.LINE_MOVES, maxMoves);
            }
            throw malformed("it is nested too deeply, or a name or number is too long", parser.currentLocation());
        } catch (JsonProcessingException e) {
            throw malformed(cause(e), e.getLocation() == null ? parser.currentLocation() : e.getLocation());
        }
    }

    /** Sorts the fields, whose names have been checked, into the parts of the route's request, and binds that. */
    <R extends GameRequest> R bind(GameRoute<R> route, ObjectNode fields) {
        ObjectNode parts = mapper.createObjectNode();
        for (RequestField field : route.fields()) {
            ObjectNode part =
                    parts.get(field.part()) instanceof ObjectNode known ? known : parts.putObject(field.part());
            if (fields.has(field.name())) {
                part.set(field.name(), fields.get(field.name()));
            }
        }
        try {
            return mapper.treeToValue(parts, route.request());
        } catch (JsonProcessingException e) {
            String pointer = e instanceof JsonMappingException mapping ? pointer(mapping) : "";
            if (e.getCause() instanceof InvalidOption refusal) {
                throw ProblemException.invalid(pointer, refusal.advice());
            }
            String field = pointer.isEmpty() ? "the request" : pointer.substring(1);
            if (e instanceof UnrecognizedPropertyException unknown) {
                throw ProblemException.invalid(
                        pointer,
                        field + " is not a known field. The fields here are " + fieldsOf(unknown.getReferringClass())
                                + ".");
            }
            if (fields.at(pointer).isNull()) {
                throw ProblemException.invalid(pointer, field + " is null. Leave it out of the list.");
            }
            Class<?> wanted = e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
            throw ProblemException.invalid(
                    pointer,
                    field + " must be " + describe(wanted) + ", not "
                            + Excerpt.clipped(fields.at(pointer).toString()) + ".");
        }
    }

    /** The fields that a request was given, side by side as in a body. */
    ObjectNode fieldsOf(GameRequest request) {
        ObjectNode fields = mapper.createObjectNode();
        mapper.valueToTree(request).forEach(part -> fields.setAll((ObjectNode) part));
        return fields.removeNulls();
    }

    /** A name as one step of a JSON pointer. */
    static String step(String name) {
        return "/" + Excerpt.clipped(name).replace("~", "~0").replace("/", "~1");
    }

    /** The first step of the path is the part, which the sender does not see. */
    private static String pointer(JsonMappingException failure) {
        return failure.getPath().stream()
                .skip(1)
                .map(place -> place.getFieldName() == null ? "/" + place.getIndex() : step(place.getFieldName()))
                .collect(Collectors.joining());
    }

    private static String fieldsOf(Class<?> type) {
        List<String> names = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        return String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.get(names.size() - 1);
    }

    private static String describe(@Nullable Class<?> type) {
        if (type == null) {
            return "of another type";
        }
        if (type.isEnum()) {
            return "one of " + String.join(", ", WireNames.all(type));
        }
        if (type == Integer.class) {
            return "a whole number of up to nine digits";
        }
        if (type == BigDecimal.class) {
            return "a number such as 6.5";
        }
        if (type == Boolean.class) {
            return "true or false";
        }
        if (type.isRecord()) {
            return "an object with " + fieldsOf(type);
        }
        return type == String.class ? "a string" : "a list";
    }

    /** Jackson's first clause says what it met. What follows is advice about its own Java settings. */
    private static String cause(JsonProcessingException failure) {
        String cause = String.valueOf(failure.getOriginalMessage())
                .split("\n| \\(start marker| \\(for |: enable | \\(not recognized", 2)[0];
        return cause.length() > 200 ? cause.substring(0, 200) : cause;
    }

    private static ProblemException malformed(String cause, JsonLocation place) {
        String detail =
                "The JSON breaks at line " + place.getLineNr() + ", column " + place.getColumnNr() + ": " + cause + ".";
        return ProblemException.of(ProblemCode.MALFORMED_JSON, detail).at(place.getLineNr(), place.getColumnNr());
    }
}
