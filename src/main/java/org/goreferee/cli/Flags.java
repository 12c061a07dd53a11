package org.goreferee.cli;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.WireNames;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options of a route as flags. They are made from the request's own fields, so the two cannot drift apart. */
final class Flags {

    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern QUOTED = Pattern.compile("`([^`]*)`");

    private Flags() {}

    static List<OptionSpec> of(GameRoute route) {
        return Arrays.stream(GameRequest.class.getRecordComponents())
                .filter(field -> route.parameters().contains(field.getName()))
                .map(field -> option(field, route))
                .toList();
    }

    /** The flags that were given. Their values are checked later, by the reader of queries. */
    static Map<String, List<String>> asQuery(GameRoute route, ParseResult given) {
        Map<String, List<String>> query = new LinkedHashMap<>();
        for (String parameter : route.parameters()) {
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

    private static OptionSpec option(RecordComponent field, GameRoute route) {
        OptionSpec.Builder option = OptionSpec.builder(nameOf(field.getName()));
        String description = describe(field, route);
        if (field.getType() == Boolean.class) {
            return option.type(boolean.class).description(description).build();
        }
        boolean isList = field.getGenericType() instanceof ParameterizedType;
        String label = isList ? "A,B" : Number.class.isAssignableFrom(field.getType()) ? "NUMBER" : "NAME";
        return option.type(String[].class)
                .arity("1")
                .paramLabel(label)
                .description(description)
                .build();
    }

    private static String describe(RecordComponent field, GameRoute route) {
        Schema schema = field.getAccessor().getAnnotation(Schema.class);
        String text = QUOTED.matcher(schema == null ? "" : schema.description())
                .replaceAll(word -> route.parameters().contains(word.group(1)) ? nameOf(word.group(1)) : "$1");
        List<String> choices = field.getName().equals("include")
                ? route.extras().stream().map(WireNames::of).toList()
                : field.getType().isEnum() ? WireNames.all(field.getType()) : List.of();
        return (choices.isEmpty() ? text : text + " Choices: " + String.join(", ", choices) + ".").replace("%", "%%");
    }
}
