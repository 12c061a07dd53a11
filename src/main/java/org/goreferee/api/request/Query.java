package org.goreferee.api.request;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.goreferee.api.problem.ProblemException;
import org.jspecify.annotations.Nullable;

/** Reads a query into the tree that the same fields would make in a JSON body, so that one reader checks both. */
final class Query {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,18}(\\.\\d{0,18})?|\\.\\d{1,18})");

    private Query() {}

    /** A list may be written with commas, by repeating its name, or both. */
    static ObjectNode parse(GameRoute<?> route, Map<String, List<String>> query) {
        ObjectNode fields = NODES.objectNode();
        query.forEach((name, texts) ->
                texts.forEach(text -> put(fields, name.strip(), route.field(name.strip()), text.strip())));
        return fields;
    }

    private static void put(ObjectNode fields, String name, @Nullable RequestField field, String text) {
        if (field != null && field.isList()) {
            ArrayNode items = fields.withArrayProperty(name);
            for (String item : text.isEmpty() ? new String[0] : text.split(",", -1)) {
                items.add(value(item.strip(), field.type()));
            }
            return;
        }
        JsonNode value = value(text, field == null ? String.class : field.type());
        JsonNode earlier = fields.replace(name, value);
        if (field != null && earlier != null && !earlier.equals(value)) {
            throw ProblemException.invalid(
                    "/" + name, name + " stands twice in the query, with different values. Give it once.");
        }
    }

    /** Text that is not of the wanted type stays text, and is refused like the same mistake in JSON. */
    private static JsonNode value(String text, Class<?> type) {
        if ((type == Integer.class || type == BigDecimal.class)
                && NUMBER.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text);
            return number.scale() == 0 ? NODES.numberNode(number.longValueExact()) : NODES.numberNode(number);
        }
        if (type == Boolean.class && ("true".equalsIgnoreCase(text) || "false".equalsIgnoreCase(text))) {
            return NODES.booleanNode(Boolean.parseBoolean(text));
        }
        return NODES.textNode(text);
    }
}
