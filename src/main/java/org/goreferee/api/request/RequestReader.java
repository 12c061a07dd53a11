package org.goreferee.api.request;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Singleton;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.goreferee.api.problem.Problem.FieldError;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.encoding.Encoding;
import org.goreferee.referee.Excerpt;
import org.jspecify.annotations.Nullable;

/** Checks the fields of a request: their names for the route, then their types, then their ranges. */
@Singleton
public final class RequestReader {
    private static final int MAX_ERRORS = 20;

    private final StrictJson json;
    private final Validator validator;
    private final GameRequest noOptions;

    RequestReader(ObjectMapper mapper, Validator validator, LimitsConfig limits) {
        this.validator = validator;
        json = new StrictJson(mapper, limits.lineMoves());
        noOptions = json.bind(JsonNodeFactory.instance.objectNode());
    }

    /** Refuses any parameter but these, for a route that takes no game. */
    public static void requireOnly(Map<String, List<String>> query, String... parameters) {
        List<FieldError> errors = new ArrayList<>();
        Query.parse(query).fieldNames().forEachRemaining(name -> {
            if (!List.of(parameters).contains(name)) {
                errors.add(new FieldError(StrictJson.step(name), unknown(name, List.of(parameters))));
            }
        });
        refuseIfAny(errors);
    }

    /** The options for all files of an archive, with their constraints checked. */
    public GameRequest fromQuery(GameRoute route, Map<String, List<String>> query) {
        return validated(bind(route, parameters(route, query)));
    }

    /** The options beside a file. The constraints are left to the caller's {@code @Valid}. */
    public GameRequest besideFile(GameRoute route, Map<String, List<String>> query, byte[] file) {
        requireNoJsonOptions(route, file);
        return query.isEmpty() ? noOptions : bind(route, parameters(route, query));
    }

    /**
     * Refuses a JSON request that came under another content type, as curl sends it by default. The reader would find
     * the game in it and drop its options, and a dropped komi can change the winner. Validation takes any file.
     */
    private void requireNoJsonOptions(GameRoute route, byte[] body) {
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

    /** A JSON body. The query may add options, but not contradict it. The constraints are left to {@code @Valid}. */
    public GameRequest fromJson(
            GameRoute route, Map<String, List<String>> query, byte[] body, @Nullable Encoding charset) {
        ObjectNode fields = checkNames(route, json.parse(body, charset), route.fields());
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

    /** One line of a batch. Its own fields beat the query, which is for all lines. */
    public GameRequest fromLine(GameRoute route, Map<String, List<String>> query, byte[] line) {
        ObjectNode fields = parameters(route, query);
        for (Map.Entry<String, JsonNode> field : fields(route, line).properties()) {
            if (!field.getValue().isNull()) {
                fields.set(field.getKey(), field.getValue());
            }
        }
        return validated(bind(route, fields));
    }

    private static int compareValues(JsonNode one, JsonNode other) {
        if (one.isNumber() && other.isNumber()) {
            return one.decimalValue().compareTo(other.decimalValue());
        }
        return one.equals(other) ? 0 : 1;
    }

    private ObjectNode fields(GameRoute route, byte[] body) {
        return checkNames(route, json.parse(body, null), route.fields());
    }

    private static ObjectNode parameters(GameRoute route, Map<String, List<String>> query) {
        ObjectNode parameters = Query.parse(query);
        return parameters.isEmpty() ? parameters : checkNames(route, parameters, route.parameters());
    }

    private static ObjectNode checkNames(GameRoute route, ObjectNode fields, List<String> known) {
        List<FieldError> errors = new ArrayList<>();
        for (Iterator<String> names = fields.fieldNames(); names.hasNext() && errors.size() < MAX_ERRORS; ) {
            String name = names.next();
            if (!known.contains(name)) {
                errors.add(new FieldError(StrictJson.step(name), misplaced(route, name, known)));
            }
        }
        refuseIfAny(errors);
        return fields;
    }

    private static String misplaced(GameRoute route, String name, List<String> known) {
        if (route.fields().contains(name)) {
            return name + " belongs in a JSON body, not in the query.";
        }
        return Arrays.stream(GameRoute.values())
                .filter(other -> other.fields().contains(name))
                .findFirst()
                .map(other ->
                        name + " has no meaning for " + route.path() + ". Leave it out, or use " + other.path() + ".")
                .orElseGet(() -> unknown(name, known));
    }

    private static String unknown(String name, List<String> known) {
        String advice = known.isEmpty() ? "This route takes none." : "Known here: " + String.join(", ", known) + ".";
        return "\"" + Excerpt.clipped(name) + "\" is not a known field or parameter. " + advice;
    }

    private GameRequest bind(GameRoute route, ObjectNode fields) {
        GameRequest request = json.bind(fields);
        for (Include extra : request.include() == null ? List.<Include>of() : request.include()) {
            if (!route.extras().contains(extra)) {
                String offered = route.extras().stream().map(WireNames::of).collect(Collectors.joining(", "));
                throw ProblemException.invalid(
                        "/include",
                        route.path() + " cannot include " + WireNames.of(extra) + ". It offers " + offered + ".");
            }
        }
        return request;
    }

    private GameRequest validated(GameRequest request) {
        Set<ConstraintViolation<GameRequest>> violations = validator.validate(request);
        if (!violations.isEmpty()) {
            throw ProblemException.violating(violations);
        }
        return request;
    }

    private static void refuseIfAny(List<FieldError> errors) {
        if (!errors.isEmpty()) {
            throw ProblemException.invalid(errors.subList(0, Math.min(errors.size(), MAX_ERRORS)));
        }
    }
}
