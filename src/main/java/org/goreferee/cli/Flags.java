package org.goreferee.cli;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.Include;
import org.goreferee.api.request.RequestField;
import org.goreferee.api.request.RequestReader;
import org.goreferee.api.request.WireNames;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;

/** The fields of a request as flags. They are made from the request's own record, so the two cannot drift apart. */
final class Flags {

    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern QUOTED = Pattern.compile("`([^`]*)`");

    private Flags() {}

    static List<OptionSpec> of(GameRoute<?> route) {
        return route.parameters().stream().map(field -> option(field, route)).toList();
    }

    /** The request that the given flags make. It is refused if it could fit no file. */
    static <R extends GameRequest> R request(GameRoute<R> route, ParseResult given) {
        return RequestReader.usable(construct(
                route.request(),
                part -> construct(part.getType(), field -> {
                    Object value = given.matchedOptionValue(nameOf(field.getName()), null);
                    return value instanceof Object[] items ? List.of(items) : value;
                })));
    }

    /** {@code defaultKomi} is {@code --default-komi}. */
    static String nameOf(String field) {
        return "--" + CAPITAL.matcher(field).replaceAll("-$0").toLowerCase(Locale.ROOT);
    }

    /** A flag that takes one constant of an enum. */
    static OptionSpec choice(String name, Enum<?>[] constants, String description) {
        List<Enum<?>> choices = List.of(constants);
        return OptionSpec.builder(name)
                .type(Object.class)
                .arity("1")
                .converters(text -> choose(choices, text))
                .paramLabel("NAME")
                .description(description + " Choices: " + spell(choices) + ".")
                .build();
    }

    private static OptionSpec option(RequestField field, GameRoute<?> route) {
        String name = nameOf(field.name());
        String description = QUOTED.matcher(field.description())
                .replaceAll(word -> route.parameters().stream()
                                .anyMatch(other -> other.name().equals(word.group(1)))
                        ? nameOf(word.group(1))
                        : "$1")
                .replace("%", "%%");
        if (field.type().isEnum() && !field.isList()) {
            return choice(name, (Enum<?>[]) field.type().getEnumConstants(), description);
        }
        OptionSpec.Builder option = OptionSpec.builder(name)
                .description(
                        field.type() == Include.class
                                ? description + " Choices: " + spell(route.extras()) + "."
                                : description);
        if (field.type() == Boolean.class) {
            return option.type(boolean.class).build();
        }
        if (field.isList()) {
            // A list may be written with commas, by repeating its flag, or both. An empty one still says something.
            option.type(Object[].class)
                    .paramLabel("A,B")
                    .converters(text -> Stream.of(text.isBlank() ? new String[0] : text.split(",", -1))
                            .map(item -> value(field, route, item.strip()))
                            .toList());
        } else {
            option.type(Object.class)
                    .paramLabel(field.type() == String.class ? "NAME" : "NUMBER")
                    .converters(text -> value(field, route, text.strip()));
        }
        return option.arity("1").build();
    }

    private static Object value(RequestField field, GameRoute<?> route, String text) {
        if (field.type().isEnum()) {
            return choose(
                    field.type() == Include.class
                            ? route.extras()
                            : List.of((Enum<?>[]) field.type().getEnumConstants()),
                    text);
        }
        if (field.type() == String.class) {
            return text;
        }
        boolean isWhole = field.type() == Integer.class;
        if (!text.matches(isWhole ? "[-+]?\\d{1,9}" : "[-+]?(\\d{1,18}(\\.\\d{0,18})?|\\.\\d{1,18})")) {
            throw new TypeConversionException(
                    "it must be " + (isWhole ? "a whole number" : "a number such as 6.5") + ", not " + text + ".");
        }
        BigDecimal number = new BigDecimal(text);
        field.rangeMissedBy(number).ifPresent(range -> {
            throw new TypeConversionException("it must be " + range + ", not " + text + ".");
        });
        return isWhole ? Integer.valueOf(text) : number;
    }

    private static Object choose(List<? extends Enum<?>> choices, String text) {
        return choices.stream()
                .filter(choice -> WireNames.of(choice).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() ->
                        new TypeConversionException("it must be one of " + spell(choices) + ", not " + text + "."));
    }

    private static String spell(List<? extends Enum<?>> choices) {
        return choices.stream().map(WireNames::of).collect(Collectors.joining(", "));
    }

    /** Picocli cannot call the constructor of a record by itself. */
    private static <T> T construct(Class<T> record, Function<RecordComponent, @Nullable Object> valueOf) {
        RecordComponent[] components = record.getRecordComponents();
        try {
            return record.getConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(Stream.of(components).map(valueOf).toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
