package org.goreferee.life.playout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Groups;
import org.goreferee.life.Kos;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.Outlook;
import org.goreferee.life.RecordedGame;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.dead.DeadStoneFinder;
import org.goreferee.life.shape.PointSet;
import org.goreferee.score.Scorer;
import org.jspecify.annotations.Nullable;

/**
 * Learns the playout weights; {@code src/bench/train} runs it. The games set aside are never learned from. Labelling
 * uses the scorer with its shipped weights, so a run after any change to either gives another file.
 */
public final class PlayoutTraining {
    private static final int MARKED_ROUNDS = 15;
    private static final int MIXED_ROUNDS = 60;
    private static final int FINAL_ROUNDS = 15;
    private static final int CLOSE_ENOUGH = 3;
    private static final double EARLIEST_SHARE = 0.75;
    private static final float EARLIER_WEIGHT = 0.5f;

    private record Ending(RecordedGame game, SekiAnalysis sekis, PlayoutLesson lesson) {}

    private final PlayoutLearner learner = new PlayoutLearner();
    private final List<Ending> endings = new ArrayList<>();
    private final Random random = new Random(1);

    private PlayoutTraining() {}

    /** @param arguments the file to write, then the folders of games */
    public static void main(String[] arguments) throws IOException {
        List<RecordedGame> games = RecordedGame.forTraining(List.of(arguments).subList(1, arguments.length));
        PlayoutTraining training = new PlayoutTraining();
        games.stream()
                .filter(game -> game.marks() != null)
                .forEach(game -> training.add(game, game.marks().dead()));
        training.learn(MARKED_ROUNDS, false);
        games.stream().filter(game -> game.marks() == null).forEach(game -> training.add(game, label(game)));
        training.learn(MIXED_ROUNDS, true);
        training.learn(FINAL_ROUNDS, false);
        Files.write(Path.of(arguments[0]), training.learner.bytes());
    }

    private void add(RecordedGame game, @Nullable List<Point> dead) {
        if (dead != null) {
            ChainBoard board = ChainBoard.of(game.end().position());
            PointSet stones = new PointSet(board.grid());
            dead.forEach(point -> stones.add(board.grid().index(point)));
            SekiAnalysis sekis = new SekiAnalysis(board, stones);
            endings.add(new Ending(game, sekis, new PlayoutLesson(board, sekis, 1)));
        }
    }

    /** Earlier positions of the same games hold the same groups in looser shapes, so they teach more ways to live. */
    private void learn(int rounds, boolean withEarlierPositions) {
        for (int round = 1; round <= rounds; round++) {
            List<PlayoutLesson> lessons = new ArrayList<>();
            for (Ending ending : endings) {
                lessons.add(ending.lesson());
                if (withEarlierPositions && random.nextBoolean()) {
                    ChainBoard board = ending.game().boardAt(random.nextDouble(EARLIEST_SHARE, 1));
                    lessons.add(new PlayoutLesson(board, ending.sekis(), EARLIER_WEIGHT));
                }
            }
            double error = learner.round(lessons);
            System.out.printf("%d positions, round %d of %d: error %.4f%n", lessons.size(), round, rounds, error);
        }
    }

    /**
     * The dead stones of a game without marks: those that the scorer finds, or the same with one group judged the
     * other way, if that comes close to the recorded result.
     */
    private static @Nullable List<Point> label(RecordedGame game) {
        ChainBoard board = ChainBoard.of(game.end().position());
        ChainStatuses statuses = DeadStoneFinder.judge(
                board, new Outlook(board, ChainBoard.stoneOf(game.end().toPlay())), true);
        Kos.leaveToTheirOwners(board, statuses);
        List<Point> found = statuses.deadStones().points();
        if (isClose(game, found)) {
            return found;
        }
        SekiAnalysis sekis = new SekiAnalysis(board, statuses.deadStones());
        List<List<Point>> fitting = Groups.of(sekis, statuses, new OpenAreas(sekis.living())).stream()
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
