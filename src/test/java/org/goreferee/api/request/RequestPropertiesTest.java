package org.goreferee.api.request;

import static org.assertj.core.api.Assertions.assertThatNoException;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RequestPropertiesTest {

    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "9",
            "6.5",
            "1e400",
            "1e-999999999",
            "1e9999999999",
            "99999999999999999999",
            "\"\"",
            "\"aga\"",
            "\"\\ud800\"",
            "[]",
            "[null]",
            "[\"E5\"]",
            "[[]]",
            "[1.5]",
            "{}",
            "{\"black\":[1]}",
            "{\"black\":-1}");

    @Property(tries = 1500, seed = "1", shrinking = ShrinkingMode.OFF)
    void anyValueInAnyFieldIsTakenOrRefused(@ForAll Random random) {
        List<String> fields =
                GameRoute.BATCH_SCORE.fields().stream().map(RequestField::name).toList();
        String field = fields.get(random.nextInt(fields.size()));
        String value = VALUES.get(random.nextInt(VALUES.size()));
        for (String input : List.of("{\"moves\":[],\"%s\":%s}", "{\"%s\":%s}", "%s=%s")) {
            assertThatNoException()
                    .isThrownBy(() -> RequestLaws.fuzzerTestOneInput(
                            input.formatted(field, value).getBytes(StandardCharsets.UTF_8)));
        }
    }
}
