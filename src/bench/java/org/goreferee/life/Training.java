package org.goreferee.life;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Point;
import org.goreferee.life.dead.DeadStoneFinder;
import org.goreferee.life.shape.PointSet;
import org.goreferee.score.Scorer;
import org.goreferee.score.Teire;
import org.jspecify.annotations.Nullable;

/**
 * Learns the playout weights; {@code src/bench/train} runs it. The games set aside are never learned from. Labelling
 * uses the scorer with its shipped weights, so a run after any change to either gives another file.
 */
public final class Training {
    private static final int MARKED_ROUNDS = 15;
    private static final int MIXED_ROUNDS = 60;
    private static final int FINAL_ROUNDS = 15;
    private static final int CLOSE_ENOUGH = 3;
    private static final double EARLIEST_SHARE = 0.75;
    private static final float EARLIER_WEIGHT = 0.5f;

    private record Ending(RecordedGame game, SekiAnalysis sekis, Lesson lesson) {}

    private final Learner learner = new Learner();
    private final List<Ending> endings = new ArrayList<>();
    private final Random random = new Random(1);

    private Training() {}

    /** @param arguments the file to write, then the folders of games */
    public static void main(String[] arguments) throws IOException {
        List<RecordedGame> games = new ArrayList<>();
        for (int i = 1; i < arguments.length; i++) {
            games.addAll(RecordedGame.readAll(Path.of(arguments[i])));
        }
        games.removeIf(RecordedGame::isSetAside);
        Training training = new Training();
        games.forEach(game -> training.add(game, game.dead()));
        training.learn(MARKED_ROUNDS, false);
        games.stream().filter(game -> game.dead() == null).forEach(game -> training.add(game, training.label(game)));
        training.learn(MIXED_ROUNDS, true);
        training.learn(FINAL_ROUNDS, false);
        Files.write(Path.of(arguments[0]), training.learner.bytes());
    }

    private void add(RecordedGame game, @Nullable List<Point> dead) {
        if (dead != null) {
            ChainBoard board = game.end().position().toBoard();
            PointSet stones = new PointSet(board.grid());
            dead.forEach(point -> stones.add(board.grid().index(point)));
            SekiAnalysis sekis = new SekiAnalysis(board, stones);
            endings.add(new Ending(game, sekis, new Lesson(board, sekis, 1)));
        }
    }

    /** Earlier positions of the same games hold the same groups in looser shapes, so they teach more ways to live. */
    private void learn(int rounds, boolean withEarlierPositions) {
        for (int round = 1; round <= rounds; round++) {
            List<Lesson> lessons = new ArrayList<>();
            for (Ending ending : endings) {
                lessons.add(ending.lesson());
                if (withEarlierPositions && random.nextBoolean()) {
                    ChainBoard board = ending.game().boardAt(random.nextDouble(EARLIEST_SHARE, 1));
                    lessons.add(new Lesson(board, ending.sekis(), EARLIER_WEIGHT));
                }
            }
            double error = learner.round(lessons);
            System.out.printf("%d positions, round %d of %d: error %.4f%n", lessons.size(), round, rounds, error);
        }
    }

    /**
     * The dead stones of a game without marks: those found with the weights so far, or the same with one group judged the
     * other way, if that comes close to the recorded result.
     */
    private @Nullable List<Point> label(RecordedGame game) {
        ChainBoard board = game.end().position().toBoard();
        ChainStatuses statuses = DeadStoneFinder.judge(board, learner.weights());
        Kos.leaveToTheirOwners(board, statuses);
        List<Point> found = statuses.deadStones().points();
        if (isClose(game, found)) {
            return found;
        }
        List<List<Point>> fitting = Groups.of(new SekiAnalysis(board, statuses.deadStones()), statuses).stream()
                .filter(group -> group.stones().size() > CLOSE_ENOUGH)
                .map(group -> Stream.concat(found.stream(), group.stones().stream())
                        .filter(point -> found.contains(point) != group.stones().contains(point))
                        .toList())
                .filter(dead -> isClose(game, dead))
                .toList();
        boolean isFarOff = Math.abs(error(game, found)) > 4 * CLOSE_ENOUGH;
        return isFarOff && fitting.size() == 1 ? fitting.get(0) : null;
    }

    private static boolean isClose(RecordedGame game, List<Point> dead) {
        return Math.abs(error(game, dead)) <= CLOSE_ENOUGH;
    }

    private static double error(RecordedGame game, List<Point> dead) {
        return RecordedGame.lead(Scorer.score(game.end(), dead, Teire.ALL).result()) - RecordedGame.lead(game.result());
    }
}
