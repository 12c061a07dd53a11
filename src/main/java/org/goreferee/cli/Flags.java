package org.goreferee.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.RequestField;
import org.goreferee.api.request.WireNames;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options of a route as flags. They are made from the request's own fields, so the two cannot drift apart. */
final class Flags {

    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern QUOTED = Pattern.compile("`([^`]*)`");

    private Flags() {}

    static List<OptionSpec> of(GameRoute<?> route) {
        return route.parameters().stream().map(field -> option(field, route)).toList();
    }

    /** The flags that were given. Their values are checked later, by the reader of queries. */
    static Map<String, List<String>> asQuery(GameRoute<?> route, ParseResult given) {
        Map<String, List<String>> query = new LinkedHashMap<>();
        for (RequestField field : route.parameters()) {
            String parameter = field.name();
            OptionSpec option = given.matchedOption(nameOf(parameter));
            if (option != null) {
                query.put(parameter, option.typeInfo().isBoolean() ? List.of("true") : option.stringValues());
            }
        }
        return query;
    }

    /** {@code defaultKomi} is {@code --default-komi}. */
    static String nameOf(String parameter) {
        return "--" + CAPITAL.matcher(parameter).replaceAll("-$0").toLowerCase(Locale.ROOT);
    }

    private static OptionSpec option(RequestField field, GameRoute<?> route) {
        OptionSpec.Builder option = OptionSpec.builder(nameOf(field.name()));
        String description = describe(field, route);
        if (field.type() == Boolean.class) {
            return option.type(boolean.class).description(description).build();
        }
        boolean isList = field.isList();
        String label = isList ? "A,B" : Number.class.isAssignableFrom(field.type()) ? "NUMBER" : "NAME";
        return option.type(String[].class)
                .arity("1")
                .paramLabel(label)
                .description(description)
                .build();
    }

    private static String describe(RequestField field, GameRoute<?> route) {
        String text = QUOTED.matcher(field.description())
                .replaceAll(word -> route.parameters().stream()
                                .anyMatch(other -> other.name().equals(word.group(1)))
                        ? nameOf(word.group(1))
                        : "$1");
        List<String> choices = field.name().equals("include")
                ? route.extras().stream().map(WireNames::of).toList()
                : field.type().isEnum() && !field.isList() ? WireNames.all(field.type()) : List.of();
        return (choices.isEmpty() ? text : text + " Choices: " + String.join(", ", choices) + ".").replace("%", "%%");
    }
}
