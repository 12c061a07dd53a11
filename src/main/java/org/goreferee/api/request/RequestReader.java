package org.goreferee.api.request;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goreferee.GameFile;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.Problem.FieldError;
import org.goreferee.api.problem.ProblemException;
import org.jspecify.annotations.Nullable;

/** Binds the request of a job. It checks the names of the fields, then their types, and then their ranges. */
public final class RequestReader {
    private static final int MAX_ERRORS = 20;

    private final StrictJson json;

    public RequestReader(ObjectMapper mapper, int maxMoves) {
        json = new StrictJson(mapper, maxMoves);
    }

    /** Refuses any parameter but these, for a route that takes no game. */
    public static void requireOnly(Map<String, List<String>> query, String... parameters) {
        List<String> known = List.of(parameters);
        refuseIfAny(query.keySet().stream()
                .map(String::strip)
                .filter(name -> !known.contains(name))
                .map(name -> new FieldError(StrictJson.step(name), unknown(name, known)))
                .toList());
    }

    /** The options for all files of a batch. Those that could fit no file are refused at once. */
    public <R extends GameRequest> R fromQuery(GameRoute<R> route, Map<String, List<String>> query) {
        return usable(bind(route, parameters(route, query)));
    }

    /** Refuses the options of a batch if they could fit no file. */
    public static <R extends GameRequest> R usable(R request) {
        request.options();
        if (request.source().charset() != null) {
            GameFile.charsetNamed(request.source().charset());
        }
        return request;
    }

    /**
     * The options beside a file.
     *
     * @param charset the one that the file was sent under, which the option {@code charset} beats
     */
    public <R extends GameRequest> R besideFile(
            GameRoute<R> route, Map<String, List<String>> query, byte[] file, @Nullable String charset) {
        requireNoJsonOptions(route, file);
        ObjectNode fields = parameters(route, query);
        if (charset != null && !fields.has("charset")) {
            fields.put("charset", charset);
        }
        return bind(route, fields);
    }

    /** A JSON body. The query may add options, but not contradict it. */
    public <R extends GameRequest> R fromJson(
            GameRoute<R> route, Map<String, List<String>> query, byte[] body, @Nullable String charset) {
        ObjectNode fields = checkNames(route, json.parse(body, charset), true);
        for (Map.Entry<String, JsonNode> parameter : parameters(route, query).properties()) {
            String name = parameter.getKey();
            if (!fields.hasNonNull(name)) {
                fields.set(name, parameter.getValue());
            } else if (!fields.get(name).equals(RequestReader::compareValues, parameter.getValue())) {
                throw ProblemException.invalid(
                        "/" + name, name + " has one value in the query and another in the body. Give it once.");
            }
        }
        return bind(route, fields);
    }

    /** One line of a batch. Its own fields beat the options that are for all lines. */
    public <R extends GameRequest> R fromLine(GameRoute<R> route, R shared, byte[] line) {
        ObjectNode fields = json.fieldsOf(shared);
        for (Map.Entry<String, JsonNode> field : fields(route, line).properties()) {
            if (!field.getValue().isNull()) {
                fields.set(field.getKey(), field.getValue());
            }
        }
        return bind(route, fields);
    }

    private static int compareValues(JsonNode one, JsonNode other) {
        if (one.isNumber() && other.isNumber()) {
            return one.decimalValue().compareTo(other.decimalValue());
        }
        return one.equals(other) ? 0 : 1;
    }

    private ObjectNode fields(GameRoute<?> route, byte[] body) {
        return checkNames(route, json.parse(body, null), true);
    }

    /**
     * Refuses a JSON request that came under another content type, as curl sends it by default. The reader would find
     * the game in it and drop its options, and a dropped komi can change the winner. Validation takes any file.
     */
    private void requireNoJsonOptions(GameRoute<?> route, byte[] body) {
        if (route == GameRoute.VALIDATE || !StrictJson.opensObject(body)) {
            return;
        }
        ObjectNode fields;
        try {
            fields = fields(route, body);
        } catch (ProblemException notARequest) {
            return;
        }
        if (fields.remove("sgf") != null && !fields.isEmpty()) {
            throw ProblemException.invalid(
                    "",
                    "The body is a JSON request, but its " + fields.fieldNames().next()
                            + " is read only under Content-Type: application/json. Set that header.");
        }
    }

    private static ObjectNode parameters(GameRoute<?> route, Map<String, List<String>> query) {
        return checkNames(route, Query.parse(route, query), false);
    }

    private static ObjectNode checkNames(GameRoute<?> route, ObjectNode fields, boolean inBody) {
        List<FieldError> errors = new ArrayList<>();
        for (Iterator<String> names = fields.fieldNames(); names.hasNext() && errors.size() < MAX_ERRORS; ) {
            String name = names.next();
            RequestField field = route.field(name);
            if (field == null || !(inBody || field.isParameter())) {
                errors.add(new FieldError(StrictJson.step(name), misplaced(route, name, inBody)));
            }
        }
        refuseIfAny(errors);
        return fields;
    }

    private static String misplaced(GameRoute<?> route, String name, boolean inBody) {
        if (route.field(name) != null) {
            return name + " belongs in a JSON body, not in the query.";
        }
        Collection<RequestField> known = inBody ? route.fields() : route.parameters();
        return GameRoute.ALL.stream()
                .filter(other -> other.field(name) != null)
                .findFirst()
                .map(other ->
                        name + " has no meaning for " + route.path() + ". Leave it out, or use " + other.path() + ".")
                .orElseGet(() ->
                        unknown(name, known.stream().map(RequestField::name).toList()));
    }

    private static String unknown(String name, List<String> known) {
        String advice = known.isEmpty() ? "This route takes none." : "Known here: " + String.join(", ", known) + ".";
        return "\"" + Excerpt.clipped(name) + "\" is not a known field or parameter. " + advice;
    }

    private <R extends GameRequest> R bind(GameRoute<R> route, ObjectNode fields) {
        R request = json.bind(route, fields);
        fields.path("include").forEach(extra -> requireOffered(route, extra.asText()));
        List<FieldError> errors = new ArrayList<>();
        fields.properties()
                .forEach(given ->
                        Objects.requireNonNull(route.field(given.getKey())).checkRange(given.getValue(), "", errors));
        errors.sort(Comparator.comparing(FieldError::pointer));
        refuseIfAny(errors);
        return request;
    }

    private static void requireOffered(GameRoute<?> route, String extra) {
        List<String> offered = route.extras().stream().map(WireNames::of).toList();
        if (offered.stream().noneMatch(extra.strip()::equalsIgnoreCase)) {
            throw ProblemException.invalid(
                    "/include",
                    route.path() + " cannot include " + extra + ". It offers " + String.join(", ", offered) + ".");
        }
    }

    private static void refuseIfAny(List<FieldError> errors) {
        if (!errors.isEmpty()) {
            throw ProblemException.invalid(errors.subList(0, Math.min(errors.size(), MAX_ERRORS)));
        }
    }
}
