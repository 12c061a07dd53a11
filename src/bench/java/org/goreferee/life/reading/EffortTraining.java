package org.goreferee.life.reading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.goreferee.life.RecordedGame;
import org.goreferee.life.reading.EffortLessons.Lesson;

/**
 * Learns the {@link EffortModel} from nothing, in rounds. Each round reads new fights with the model of the round before, and
 * learns from its own lessons and those of that round.
 */
public final class EffortTraining {
    private static final int[] BOARDS_PER_ROUND = {100, 200, 300, 500};

    /** A board from a game has many confined groups, and most are loose stones that teach little. */
    private static final int ONE_GROUP_IN = 12;

    private EffortTraining() {}

    /** The arguments are a folder of games, and the file to write. */
    public static void main(String[] args) throws IOException {
        Random random = new Random(1);
        List<RecordedGame> games = RecordedGame.forTraining(List.of(args[0]));
        EffortLearner learner = new EffortLearner(random);
        List<Lesson> earlier = List.of();
        for (int boards : BOARDS_PER_ROUND) {
            EffortLessons round = new EffortLessons(new EffortModel(learner.weights()), random);
            for (int i = 0; i < boards; i++) {
                round.learnFrom(RandomProblems.next(random), 1);
                RecordedGame game = games.get(random.nextInt(games.size()));
                round.learnFrom(game.boardAt(0.5 + 0.5 * random.nextDouble()), ONE_GROUP_IN);
            }
            List<Lesson> lessons = new ArrayList<>(earlier);
            lessons.addAll(round.lessons());
            double error = learner.fit(lessons);
            System.out.printf(Locale.ROOT, "%d lessons, mean squared error %.2f%n", lessons.size(), error);
            earlier = round.lessons();
        }
        Files.write(Path.of(args[1]), learner.weights());
    }
}
