package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.Outlook;
import org.goreferee.life.RecordedGame;
import org.goreferee.life.RecordedGame.Marks;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.score.Scorer;

/**
 * Some markings of one final position, of which those that fit the record should be the likeliest. No stone needs a label:
 * a marking fits if it gives the recorded result.
 *
 * @param weight how many games it counts for
 */
record MarkingLesson(List<Option> options, double weight) {
    /** Test positions are few, and each was made to show something that games seldom do. */
    private static final double WEIGHT_OF_TEST_POSITION = 3;

    private static final int MAX_OPTIONS = 40;
    private static final int STEPS = 4;

    /** @param clues the measure of each {@link Clue}, by its ordinal */
    record Option(double[] clues, boolean fits) {
        double logOdds(double[] weights) {
            double sum = 0;
            for (int i = 0; i < clues.length; i++) {
                sum += weights[i] * clues[i];
            }
            return sum;
        }
    }

    private record Tried(Marking marking, double error, int order) {}

    /**
     * Empty for a game in which the scorer weighs no markings, or in which all or none of them fit. So it is for a
     * professional record: a right marking with a gap in a border does not give its result, and would teach us to shun gaps.
     */
    static Optional<MarkingLesson> of(RecordedGame game) {
        if (game.source().startsWith("cwi")) {
            return Optional.empty();
        }
        ChainBoard board = ChainBoard.of(game.end().position());
        Evidence evidence = new Evidence(
                board, new Outlook(board, ChainBoard.stoneOf(game.end().toPlay())));
        Marking first = new Marking(board, evidence.likelyDead());
        if (first.isPlain(evidence.suspects()) || first.open().isUnfinished()) {
            return Optional.empty();
        }
        // A position without moves is scored as a record that stops before the dame.
        boolean isTestPosition = game.result().isEmpty();
        evidence.askNetwork();
        evidence.playMore(stone -> true);
        List<Option> options = markings(game, evidence).stream()
                .map(tried -> new Option(Clue.measure(tried.marking(), evidence, isTestPosition), tried.error() == 0))
                .toList();
        boolean teaches =
                options.stream().anyMatch(Option::fits) && !options.stream().allMatch(Option::fits);
        return teaches
                ? Optional.of(new MarkingLesson(options, isTestPosition ? WEIGHT_OF_TEST_POSITION : 1))
                : Optional.empty();
    }

    /** Starts from the playouts' marking, and adds the alternatives to whichever is nearest the record. */
    private static List<Tried> markings(RecordedGame game, Evidence evidence) {
        List<Tried> tried = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        PriorityQueue<Tried> next =
                new PriorityQueue<>(Comparator.comparingDouble(Tried::error).thenComparingInt(Tried::order));
        List<PointSet> fresh = List.of(evidence.likelyDead());
        for (int step = 0; step < STEPS && tried.size() < MAX_OPTIONS; step++) {
            for (PointSet dead : fresh) {
                if (seen.add(Marking.key(dead))) {
                    Marking marking = new Marking(evidence.board(), dead);
                    tried.add(new Tried(marking, error(game, marking.sekis()), tried.size()));
                    next.add(tried.get(tried.size() - 1));
                }
            }
            fresh = next.isEmpty() ? List.of() : next.remove().marking().alternatives(evidence.suspects());
        }
        return tried;
    }

    /** How far a marking is from the record, in stones if the record marks them and else in points. */
    private static double error(RecordedGame game, SekiAnalysis sekis) {
        if (game.marks() != null) {
            return wrongStones(game, game.marks(), sekis);
        }
        List<Point> dead = stones(game).filter(stone -> isLifted(stone, sekis)).toList();
        Teire teire = game.source().startsWith("kgs") ? Teire.FALSE_EYES : Teire.NONE;
        return Math.abs(
                RecordedGame.lead(Scorer.score(game.end(), dead, teire).result()) - RecordedGame.lead(game.result()));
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

    private static Stream<Point> stones(RecordedGame game) {
        return Stream.of(Color.values()).flatMap(color -> game.end().position().stones(color).stream());
    }

    /** A dead stone inside a seki stays on the board. */
    private static boolean isLifted(Point stone, SekiAnalysis sekis) {
        int point = sekis.board().grid().index(stone);
        return sekis.living().at(point) == ChainBoard.EMPTY && !sekis.isInSeki(point);
    }
}
