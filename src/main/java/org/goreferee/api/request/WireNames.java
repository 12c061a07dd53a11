package org.goreferee.api.request;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** How the API spells a choice: {@code FALSE_EYES} is {@code false-eyes}. An extra is named like its field. */
public final class WireNames {
    private WireNames() {}

    public static String of(Enum<?> choice) {
        return spell(choice.name());
    }

    public static String spell(String constant) {
        return constant.equals(Include.LEGAL_MOVES.name())
                ? "legalMoves"
                : constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static List<String> all(Class<?> choices) {
        return Arrays.stream(choices.getEnumConstants())
                .map(choice -> of((Enum<?>) choice))
                .toList();
    }
}
