package org.goreferee.api.request;

import java.util.Arrays;
import java.util.List;
import org.goreferee.Named;

/** How the API spells any enum: by the rule of {@link Named}, except that an extra is named like its field. */
public final class WireNames {
    private WireNames() {}

    public static String of(Enum<?> choice) {
        return spell(choice.name());
    }

    public static String spell(String constant) {
        return constant.equals(Include.LEGAL_MOVES.name()) ? "legalMoves" : Named.spell(constant);
    }

    public static List<String> all(Class<?> choices) {
        return Arrays.stream(choices.getEnumConstants())
                .map(choice -> of((Enum<?>) choice))
                .toList();
    }
}
