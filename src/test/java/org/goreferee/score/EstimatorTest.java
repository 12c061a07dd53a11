package org.goreferee.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimatorTest {
    private static final Diagram FINISHED = Diagram.of("""
            . . . X X O O . .
            . X . . X O . O .
            . . X . X X O . .
            . o X . . X O . .
            . X . X X O O O .
            . . X . X O . . O
            . X . . X O . O .
            . . X X O O O . .
            . . . X X O . . .
            """);

    private static final Diagram OPENING = Diagram.of("""
            . . . . . . . . .
            . . . . . . . . .
            . . X . . O O . .
            . . . . . X O . .
            . . . X . X . . .
            . . . . . . O . .
            . . X . . . . . .
            . . . . . . . . .
            """);

    @Test
    void comesCloseToTheCountOfAFinishedGame() {
        Forecast forecast = Estimator.estimate(FINISHED.end(Variant.JAPANESE));

        assertThat(forecast.lead())
                .isCloseTo(FINISHED.score(Teire.NONE).lead().decimal().doubleValue(), within(2.0));
        assertThat(forecast.ownershipAt(FINISHED.points("o").get(0))).isGreaterThan(0.5);
        assertThat(forecast.ownershipAt(Point.of(7, 4))).isLessThan(-0.5);
    }

    @Test
    void countsKomiAlwaysAndPrisonersOnlyByTerritory() {
        Prisoners taken = new Prisoners(5, 2);

        assertThat(lead(Variant.JAPANESE, taken, 7))
                .isCloseTo(lead(Variant.JAPANESE, Prisoners.NONE, 0) + 3 - 7, within(0.11));
        assertThat(lead(Variant.CHINESE, taken, 7))
                .isCloseTo(lead(Variant.CHINESE, Prisoners.NONE, 0) - 7, within(0.11));
    }

    @Test
    void turnsWithTheBoardAndChangesSignWithTheColours() {
        Forecast first = Estimator.estimate(OPENING.end(Variant.JAPANESE));
        List<Diagram> images = OPENING.images();
        for (int i = 0; i < images.size(); i++) {
            int sign = i % 2 == 0 ? 1 : -1;
            Diagram image = images.get(i);
            Forecast turned =
                    Estimator.estimate(image.end(Variant.JAPANESE.rules(), sign > 0 ? Color.BLACK : Color.WHITE));

            assertThat(turned.lead()).isEqualTo(sign * first.lead());
            assertThat(image.points(".").stream()
                            .mapToDouble(point -> sign * turned.ownershipAt(point) + 0.0)
                            .sorted()
                            .toArray())
                    .isEqualTo(OPENING.points(".").stream()
                            .mapToDouble(first::ownershipAt)
                            .sorted()
                            .toArray());
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "2, 7", "9, 9", "19, 19", "52, 3", "52, 52"})
    void anEmptyBoardOfAnySizeIsSymmetric(int width, int height) {
        Forecast forecast = Estimator.estimate(
                Diagram.of((".".repeat(width) + "\n").repeat(height)).end(Variant.JAPANESE));

        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                assertThat(forecast.ownershipAt(Point.of(column, row)))
                        .isBetween(-1.0, 1.0)
                        .isEqualTo(forecast.ownershipAt(Point.of(width - 1 - column, row)))
                        .isEqualTo(forecast.ownershipAt(Point.of(column, height - 1 - row)));
            }
        }
    }

    @Test
    void aProofHasTheLastWord() {
        Diagram alive = Diagram.of("""
                . X . X O . .
                X X X X O . .
                O O O O O . .
                . . . . . . .
                """);

        assertThat(Estimator.estimate(alive.end(Variant.JAPANESE)).ownershipAt(Point.of(0, 0)))
                .isEqualTo(1);
    }

    private static double lead(Variant variant, Prisoners prisoners, int komi) {
        return Estimator.estimate(new FinalPosition(
                        OPENING.position(),
                        Color.BLACK,
                        prisoners,
                        variant.rules(),
                        Quarters.ofPoints(komi),
                        0,
                        false,
                        null))
                .lead();
    }
}
