package org.goreferee.referee;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Count.Basis;
import org.goreferee.Count.Teire;
import org.goreferee.GameResult;
import org.goreferee.Named;
import org.goreferee.Point;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.ScoreOptions;
import org.goreferee.ScoreOptions.Removal;
import org.goreferee.Variant;
import org.goreferee.record.GameRecord;
import org.goreferee.record.TerritoryMarks;
import org.goreferee.record.Trait;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.ProvedDead;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;
import org.jspecify.annotations.Nullable;

/** Counts the position of a replay: decides where the dead stones come from, and how much is played out. */
final class FinalCount {
    private final ReplayResult play;
    private final GameRecord game;
    private final ScoreOptions options;
    private final FinalPosition end;

    FinalCount(ReplayResult play, ScoreOptions options) {
        this.play = play;
        this.options = options;
        game = play.game();
        end = play.finalPosition(play.settings().rules());
    }

    /** Null in a capture variant, and for a position that the record does not really reach. */
    @Nullable
    FoundCount count() {
        if (end.rules().variant().isCaptureGame() || !play.faithful()) {
            return null;
        }
        List<Point> given = options.deadStones();
        if (given != null) {
            return withAgreed(requireStones(given), Basis.GIVEN);
        }
        if (options.removal() == Removal.AUTO) {
            return withFound();
        }
        TerritoryMarks marks = marks();
        if (marks != null) {
            // A stone under the opponent's mark is dead.
            FoundCount marked = withAgreed(
                    Stream.concat(stonesOf(Color.WHITE, marks.black()), stonesOf(Color.BLACK, marks.white()))
                            .toList(),
                    Basis.RECORD);
            // Marks for one player alone may be only a part of what was agreed.
            if (marks.bothSides() || marked.isConfirmed() || options.removal() == Removal.RECORD) {
                return marked;
            }
        }
        return follows(Trait.NO_STONES_LIFTED) && play.hasStopped() ? withAgreed(List.of(), Basis.RECORD) : withFound();
    }

    private @Nullable TerritoryMarks marks() {
        TerritoryMarks marks = game.marksAt(game.nodeReached(play.untilMove()));
        if (marks == null && options.removal() == Removal.RECORD) {
            throw new InvalidOption(
                    "removal",
                    "removal is record, but the position reached has no TB or TW marks. Leave it out, or send deadStones.");
        }
        return marks;
    }

    /** Whether the record's server counts in a way of its own, and the request has not chosen other rules. */
    private boolean follows(Trait trait) {
        Variant chosen = play.options().rules().variant();
        return game.info().has(trait)
                && (chosen == null || chosen == game.info().variant());
    }

    private FoundCount withAgreed(List<Point> dead, Basis basis) {
        Score score = score(dead, requireNonNullElse(chosenTeire(), Teire.FALSE_EYES));
        return besideRecord(score, basis, play.hasStopped() || !score.isOpen());
    }

    /** A record that ends without a pass stops before the dame, as professionals' do, so its defences are still due. */
    private FoundCount withFound() {
        List<Point> dead =
                end.rules().liftsProvedDead() && play.hasStopped() ? ProvedDead.stonesOf(end.position()) : null;
        List<PlayedMove> moves = play.moves();
        boolean passed = !moves.isEmpty() && moves.get(moves.size() - 1).move().isPass();
        Score score = score(dead, requireNonNullElse(chosenTeire(), passed ? Teire.FALSE_EYES : Teire.ALL));
        if (moves.isEmpty() && game.origin() == null && chosenTeire() == null && score.settled()) {
            // A bare position has no passes to show that it is finished. It is, if playing it out changes nothing.
            Score asItStands = score(dead, Teire.FALSE_EYES);
            score = asItStands.settled() && asItStands.lead().equals(score.lead()) ? asItStands : score;
        }
        return besideRecord(score, Basis.AUTO, score.settled());
    }

    /** @param dead null to have them found */
    Score score(@Nullable List<Point> dead, Teire teire) {
        Score score = Scorer.score(end, dead, teire);
        return follows(Trait.CLEANUP_PHASES) ? withCleanupStones(score) : score;
    }

    /**
     * Under KataGo's territory rules, two passes end the game proper and two more end the first cleanup. A stone that is
     * played after that costs its player nothing, so the point that it fills is given back.
     */
    private Score withCleanupStones(Score score) {
        Score compensated = score;
        int phasesEnded = 0;
        int passesInARow = 0;
        for (PlayedMove played : play.moves()) {
            passesInARow = played.move().isPass() ? passesInARow + 1 : 0;
            if (passesInARow == 2) {
                phasesEnded++;
                passesInARow = 0;
            } else if (phasesEnded == 2 && !played.move().isPass()) {
                compensated = compensated.compensating(played.move().color(), 1);
            }
        }
        return compensated;
    }

    private FoundCount besideRecord(Score score, Basis basis, boolean stands) {
        // Some servers record a tie as a win by no points.
        boolean isTie = game.info().has(Trait.ZERO_MARGIN) && score.winner() == null;
        GameResult recorded = isTie ? GameResult.DRAW : game.info().result();
        boolean comparable = recorded != null
                && recorded.isCount()
                && game.line().isMain()
                && game.loss() == null
                && play.reachedEnd();
        boolean mayOverrule = basis == Basis.GIVEN
                || play.options().rules().changesTheCount()
                || game.info().settings().overruled();
        return new FoundCount(score, basis, stands, comparable ? recorded : null, mayOverrule);
    }

    private List<Point> requireStones(List<Point> points) {
        for (int index = 0; index < points.size(); index++) {
            if (end.position().at(points.get(index)) == null) {
                throw new InvalidOption(
                        "deadStones." + index,
                        '"' + play.nameOf(points.get(index))
                                + "\" is empty in the position reached. List only stones that are still on the board.");
            }
        }
        return points;
    }

    private Stream<Point> stonesOf(Color color, List<Point> points) {
        return points.stream().filter(point -> end.position().at(point) == color);
    }

    /** From the request, or else stored in the file. */
    private @Nullable Teire chosenTeire() {
        String stored = game.info().settings().teire();
        return options.teire() != null || stored == null ? options.teire() : Named.find(Teire.values(), stored);
    }
}
