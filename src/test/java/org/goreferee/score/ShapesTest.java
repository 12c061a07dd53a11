package org.goreferee.score;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Stream;
import org.goreferee.Count.Teire;
import org.goreferee.Variant;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each position must get its verdict however it is turned and whichever colour has it. */
class ShapesTest {
    static Stream<Named<Diagram>> shapes() throws IOException {
        return read("/life/shapes.txt");
    }

    static Stream<Named<Diagram>> defences() throws IOException {
        return read("/life/defences.txt");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void findsTheDeadStonesAndTheSekis(Diagram shape) {
        for (Diagram image : shape.images()) {
            Score score = image.score(Teire.FALSE_EYES);
            assertThat(score.deadStones()).as("dead in %s", image).isEqualTo(image.points("xo"));
            assertThat(score.sekiStones()).as("seki in %s", image).isEqualTo(image.points("#@"));
        }
    }

    @ParameterizedTest
    @MethodSource("defences")
    void findsTheDefencesThatTheDameForce(Diagram shape) {
        for (Diagram image : shape.images()) {
            Score score = Scorer.score(image.end(Variant.JAPANESE), image.points("xo"), Teire.ALL);
            int choices = image.points("+").isEmpty() ? 0 : 1;
            assertThat(score.teirePoints())
                    .as("teire in %s", image)
                    .containsAll(image.points("*"))
                    .isSubsetOf(image.points("*+"))
                    .hasSize(image.points("*").size() + choices);
        }
    }

    /** A title line and a diagram, with a blank line between positions. */
    private static Stream<Named<Diagram>> read(String resource) throws IOException {
        try (InputStream in = ShapesTest.class.getResourceAsStream(resource)) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split("\n\n"))
                    .map(block -> block.split("\n", 2))
                    .map(parts -> Named.of(parts[0], Diagram.of(parts[1])));
        }
    }
}
