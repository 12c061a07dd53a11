package org.goreferee.life.dead;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.RecordedGame;
import org.goreferee.life.RecordedGame.Marks;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.dead.MarkingLesson.Source;
import org.goreferee.score.Scorer;

/** Learns the weights of the {@link MarkingModel}; {@code src/bench/train} runs it. */
public final class MarkingTraining {
    /** A professional record stops before the dame and the defences, so its count may be off by this much. */
    private static final int UNPLAYED_POINTS = 4;

    private MarkingTraining() {}

    /** @param arguments the file to write, then the folders of games */
    public static void main(String[] arguments) throws IOException {
        List<MarkingLesson> lessons = RecordedGame.forTraining(
                        List.of(arguments).subList(1, arguments.length))
                .stream()
                .flatMap(game -> lessonsOf(game).stream())
                .toList();
        System.out.printf("%d lessons%n", lessons.size());
        write(MarkingLearner.learn(lessons), Path.of(arguments[0]));
    }

    static List<MarkingLesson> lessonsOf(RecordedGame game) {
        ChainBoard board = ChainBoard.of(game.end().position());
        Marks marks = game.marks();
        if (marks != null) {
            Source source = game.result().isEmpty() ? Source.TEST_POSITION : Source.COUNTED_GAME;
            return MarkingLesson.of(board, sekis -> wrongStones(game, marks, sekis), source);
        }
        if (game.source().startsWith("cwi")) {
            return MarkingLesson.of(
                    board, sekis -> Math.max(0, wrongPoints(game, sekis) - UNPLAYED_POINTS), Source.PROFESSIONAL_GAME);
        }
        return MarkingLesson.of(board, sekis -> wrongPoints(game, sekis), Source.COUNTED_GAME);
    }

    static void write(float[] weights, Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * weights.length);
        bytes.asFloatBuffer().put(weights);
        Files.write(file, bytes.array());
    }

    private static long wrongStones(RecordedGame game, Marks marks, SekiAnalysis sekis) {
        Grid grid = sekis.board().grid();
        long outOfSeki = marks.seki().stream()
                .filter(stone -> !sekis.isInSeki(grid.index(stone)))
                .count();
        return outOfSeki
                + stones(game)
                        .filter(stone -> isLifted(stone, sekis) != marks.dead().contains(stone)
                                && !marks.either().contains(stone))
                        .count();
    }

    private static double wrongPoints(RecordedGame game, SekiAnalysis sekis) {
        List<Point> dead = stones(game).filter(stone -> isLifted(stone, sekis)).toList();
        Teire teire =
                game.source().startsWith("kgs") || game.source().startsWith("cwi") ? Teire.FALSE_EYES : Teire.NONE;
        return Math.abs(
                RecordedGame.lead(Scorer.score(game.end(), dead, teire).result()) - RecordedGame.lead(game.result()));
    }

    private static Stream<Point> stones(RecordedGame game) {
        return Stream.of(Color.values()).flatMap(color -> game.end().position().stones(color).stream());
    }

    /** A dead stone inside a seki stays on the board. */
    private static boolean isLifted(Point stone, SekiAnalysis sekis) {
        int point = sekis.board().grid().index(stone);
        return sekis.living().at(point) == ChainBoard.EMPTY && !sekis.isInSeki(point);
    }
}
