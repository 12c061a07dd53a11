package org.goreferee;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An enum whose constants are published: {@code OFF_BOARD} is spelled {@code off-board}. So none is ever renamed. */
public interface Named {
    String name();

    default String id() {
        return spell(name());
    }

    static String spell(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <E extends Named> @Nullable E find(E[] constants, String id) {
        for (E constant : constants) {
            if (constant.id().equals(id)) {
                return constant;
            }
        }
        return null;
    }
}
