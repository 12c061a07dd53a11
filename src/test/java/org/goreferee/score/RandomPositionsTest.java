package org.goreferee.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.goreferee.Color;
import org.goreferee.Count.Tally;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Rules;
import org.goreferee.Variant;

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

    @Property(tries = 25, seed = "16")
    void allSixteenViewsGetOneAnswer(
            @ForAll @IntRange(min = 4, max = 8) int width,
            @ForAll @IntRange(min = 4, max = 8) int height,
            @ForAll @IntRange(min = 40, max = 80) int percentFilled,
            @ForAll boolean byArea,
            @ForAll long seed) {
        Rules rules = (byArea ? Variant.CHINESE : Variant.JAPANESE).rules();
        List<Diagram> images =
                scatter(width, height, percentFilled, new Random(seed)).images();
        Set<List<Object>> answers = new HashSet<>();
        for (int i = 0; i < images.size(); i++) {
            Color mover = i % 2 == 0 ? Color.BLACK : Color.WHITE;
            answers.add(answerForTheMover(images.get(i), rules, mover));
            answers.add(answerForTheMover(images.get(i).swapped(), rules, mover.opponent()));
        }

        assertThat(answers).hasSize(1);
    }

    private static List<Object> answerForTheMover(Diagram diagram, Rules rules, Color mover) {
        Score score = Scorer.score(diagram.end(rules, mover), null, Teire.ALL);
        List<Tally> tallies =
                mover == Color.BLACK ? List.of(score.black(), score.white()) : List.of(score.white(), score.black());
        return List.of(tallies, score.deadStones().size(), score.doubts().size());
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
