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
 * @param noise about how often such a record is wrong, and so fits a wrong marking
 */
record MarkingLesson(List<Option> options, double noise) {
    private static final double NOISE = 0.003;
    private static final double PROFESSIONAL_NOISE = 0.05;
    private static final int MAX_OPTIONS = 40;
    private static final int STEPS = 4;

    /** A professional record stops before the dame and the defences, so its count may be off by this much. */
    private static final int UNPLAYED_POINTS = 4;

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

    /** Empty for a game in which the scorer weighs no markings, or in which all or none of them fit. */
    static Optional<MarkingLesson> of(RecordedGame game) {
        ChainBoard board = ChainBoard.of(game.end().position());
        Evidence evidence = new Evidence(
                board, new Outlook(board, ChainBoard.stoneOf(game.end().toPlay())));
        Marking first = new Marking(board, evidence.likelyDead());
        if (first.isPlain(evidence.suspects()) || first.open().isUnfinished()) {
            return Optional.empty();
        }
        evidence.askNetwork();
        evidence.playMore(stone -> true);
        List<Option> options = markings(game, evidence).stream()
                .map(tried -> new Option(Clue.measure(tried.marking(), evidence), tried.error() == 0))
                .toList();
        boolean teaches =
                options.stream().anyMatch(Option::fits) && !options.stream().allMatch(Option::fits);
        return teaches
                ? Optional.of(new MarkingLesson(options, game.source().startsWith("cwi") ? PROFESSIONAL_NOISE : NOISE))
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
        boolean isProfessional = game.source().startsWith("cwi");
        Teire teire = isProfessional || game.source().startsWith("kgs") ? Teire.FALSE_EYES : Teire.NONE;
        double lead = RecordedGame.lead(Scorer.score(game.end(), dead, teire).result());
        return Math.max(0, Math.abs(lead - RecordedGame.lead(game.result())) - (isProfessional ? UNPLAYED_POINTS : 0));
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
