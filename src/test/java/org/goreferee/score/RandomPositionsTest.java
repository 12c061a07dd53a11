package org.goreferee.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.board.Position;
import org.goreferee.rules.Variant;

/** Any scatter of stones, even one that play could never reach, gets one consistent count. */
class RandomPositionsTest {
    @Property(tries = 120, seed = "52")
    void everyPointIsAccountedForOnce(
            @ForAll @IntRange(min = 2, max = 11) int width,
            @ForAll @IntRange(min = 2, max = 11) int height,
            @ForAll @IntRange(max = 100) int percentFilled,
            @ForAll Teire teire,
            @ForAll boolean byArea,
            @ForAll long seed) {
        FinalPosition end = scatter(width, height, percentFilled, new Random(seed))
                .end(byArea ? Variant.CHINESE : Variant.JAPANESE);
        Score score = Scorer.score(end, null, teire);
        Position position = end.position();
        List<Point> stones = Stream.of(Color.values())
                .flatMap(color -> position.stones(color).stream())
                .toList();

        List<Point> counted = new ArrayList<>(stones);
        counted.removeAll(score.deadStones());
        Stream.of(score.blackTerritory(), score.whiteTerritory(), score.neutral(), score.teirePoints())
                .forEach(counted::addAll);
        assertThat(counted).doesNotHaveDuplicates().hasSize(width * height);
        assertThat(score.groups().stream().flatMap(group -> group.stones().stream()))
                .containsExactlyInAnyOrderElementsOf(stones);
        assertThat(Scorer.score(end, null, teire)).isEqualTo(score);
        if (score.settled()) {
            assertThat(Scorer.score(end, score.deadStones(), teire).result()).isEqualTo(score.result());
        }
    }

    private static Diagram scatter(int width, int height, int percentFilled, Random random) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < width; column++) {
                boolean black = (2 * column < width) != (random.nextInt(4) == 0);
                line.append(random.nextInt(100) >= percentFilled ? '.' : black ? 'X' : 'O');
            }
            rows.add(line.toString());
        }
        return new Diagram(rows);
    }
}
