package org.goreferee;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An enum whose constants are published: {@code OFF_BOARD} is spelled {@code off-board}. */
public interface Named {
    /** The name of the constant in Java. */
    String name();

    /** The published spelling. */
    default String id() {
        return spell(name());
    }

    /** The published spelling of a name in Java. */
    static String spell(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant with a published spelling, or null if there is none. */
    static <E extends Named> @Nullable E find(E[] constants, String id) {
        for (E constant : constants) {
            if (constant.id().equals(id)) {
                return constant;
            }
        }
        return null;
    }
}
