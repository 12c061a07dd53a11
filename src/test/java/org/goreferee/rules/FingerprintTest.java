package org.goreferee.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Step;
import org.goreferee.Step.Setup;
import org.goreferee.sgf.Checked;
import org.junit.jupiter.api.Test;

class FingerprintTest {

    private static String of(String sgf) {
        return Checked.of(sgf).game().fingerprint();
    }

    /** Users store fingerprints. These were computed by a separate program from the method in docs/sgf.md. */
    @Test
    void theMethodNeverChanges() {
        assertThat(of("(;;B[pd];W[dp])")).isEqualTo("v1:caaaa72e5e8beb6b7b36641d374bf74c");
        assertThat(of("(;SZ[9:7]AB[cc][ge]AW[ee];W[];B[zz];AE[cc];W[ab])"))
                .isEqualTo("v1:b7f1e004c0862bda658c4d36c1d5a54d");
    }

    @Test
    void onlySizeSetupAndMovesCount() {
        assertThat(List.of(
                        "(;PB[Ann]KM[7]HA[2];W[qq]C[hello];B[];W[tt])",
                        "(;AB[dp];AB[pd][aa];AE[aa]PL[W](;W[qq])(;W[cc]))",
                        "(;AB[pp][dd];W[cq])"))
                .extracting(FingerprintTest::of)
                .containsOnly(of("(;AB[pd][dp];W[qq])"));
    }

    @Test
    void differentGamesDiffer() {
        assertThat(List.of(
                        "(;;B[aa];W[bc])",
                        "(;;W[aa];B[bc])",
                        "(;;W[bc];B[aa])",
                        "(;;B[aa];W[];B[];W[bc])",
                        "(;AB[aa];W[bc])",
                        "(;SZ[9];B[aa];W[bc])",
                        "(;SZ[9:19];B[aa];W[bc])",
                        "(;SZ[19:9];B[aa];W[bc])"))
                .extracting(FingerprintTest::of)
                .doesNotHaveDuplicates();
    }

    @Test
    void aGameWithoutAStoneHasNone() {
        assertThat(of("(;AE[aa]PL[W];W[];B[])")).isNull();
    }

    @Property(tries = 500, seed = "1")
    void mirroringAndTransposingChangeNothing(@ForAll Random random) {
        BoardSize size = new BoardSize(2 + random.nextInt(4), 2 + random.nextInt(4));
        long seed = random.nextLong();
        String original = Fingerprint.of(size, steps(size, seed, point -> point));
        assertThat(Fingerprint.of(
                        size, steps(size, seed, point -> Point.of(size.width() - 1 - point.column(), point.row()))))
                .isEqualTo(original);
        assertThat(Fingerprint.of(
                        new BoardSize(size.height(), size.width()),
                        steps(size, seed, point -> Point.of(point.row(), point.column()))))
                .isEqualTo(original)
                .isNotNull();
    }

    private static List<Step> steps(BoardSize size, long seed, UnaryOperator<Point> symmetry) {
        Random random = new Random(seed);
        List<Step> steps = new ArrayList<>();
        for (int count = 1 + random.nextInt(6); count > 0; count--) {
            Point first = symmetry.apply(Point.of(random.nextInt(size.width()), random.nextInt(size.height())));
            Point second = symmetry.apply(Point.of(random.nextInt(size.width()), random.nextInt(size.height())));
            steps.add(
                    random.nextBoolean()
                            ? Move.stone(random.nextBoolean() ? Color.BLACK : Color.WHITE, first)
                            : new Setup(List.of(first, second), List.of(), List.of(), null));
        }
        return steps;
    }
}
