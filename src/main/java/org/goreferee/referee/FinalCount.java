package org.goreferee.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.GameResult;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.ScoreOptions.Removal;
import org.goreferee.record.GameRecord;
import org.goreferee.record.TerritoryMarks;
import org.goreferee.rules.LiveGame;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.ProvedDead;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;
import org.jspecify.annotations.Nullable;

/** The score job's own part: where the dead stones come from, which teire applies, and what the record says to it. */
final class FinalCount {
    private final ReplayResult play;
    private final GameRecord game;
    private final CountChoices options;
    private final Position position;

    FinalCount(ReplayResult play, CountChoices options) {
        this.play = play;
        this.options = options;
        game = play.game();
        position = play.position();
    }

    /** Null in a capture variant, and for a position that the record does not really reach. */
    @Nullable
    FoundCount count() {
        Settings settings = play.settings();
        if (settings.rules().variant().isCaptureGame() || !play.faithful()) {
            return null;
        }
        List<String> given = options.deadStones();
        List<Point> agreed = given != null ? stonesNamed(given) : stonesMarked();
        LiveGame state = play.state();
        List<Point> dead = agreed == null && settings.rules().liftsProvedDead() && state.hasStopped()
                ? ProvedDead.stonesOf(position)
                : agreed;
        Score score = Scorer.score(
                FinalPosition.of(state, settings.komi(), settings.handicap()), dead, teire(agreed == null));
        boolean stands = agreed == null ? score.settled() : state.hasStopped() || !score.isOpen();
        FoundCount.Basis basis = given != null
                ? FoundCount.Basis.GIVEN
                : agreed != null ? FoundCount.Basis.RECORD : FoundCount.Basis.AUTO;
        GameResult recorded = game.info().result();
        if (recorded == null
                || !recorded.isCount()
                || !game.line().isMain()
                || game.loss() != null
                || !play.reachedEnd()) {
            return new FoundCount(score, basis, stands, null, null);
        }
        return new FoundCount(
                score, basis, stands, recorded.equals(FoundCount.resultOf(score)), recorded.winner() == score.winner());
    }

    private List<Point> stonesNamed(List<String> names) {
        PointNames points = new PointNames(play.options().coordinates(), position.size());
        List<Point> stones = new ArrayList<>();
        for (int index = 0; index < names.size(); index++) {
            Point point = points.onBoard(names, index, "deadStones");
            if (position.at(point) == null) {
                throw new InvalidOption(
                        "deadStones." + index,
                        Excerpt.quoted(names.get(index))
                                + " is empty in the position reached. List only stones that are still on the board.");
            }
            stones.add(point);
        }
        return stones;
    }

    /** The stones under the opponent's marks, or null if the dead stones are to be found. */
    private @Nullable List<Point> stonesMarked() {
        TerritoryMarks marks =
                options.removal() == Removal.AUTO ? null : game.marksAt(game.nodeReached(play.untilMove()));
        if (marks == null) {
            if (options.removal() == Removal.RECORD) {
                throw new InvalidOption(
                        "removal",
                        "removal is record, but the position reached has no TB or TW marks. Leave it out, or send deadStones.");
            }
            return null;
        }
        return Stream.concat(stonesOf(Color.WHITE, marks.black()), stonesOf(Color.BLACK, marks.white()))
                .toList();
    }

    private Stream<Point> stonesOf(Color color, List<Point> points) {
        return points.stream().filter(point -> position.size().contains(point) && position.at(point) == color);
    }

    /** A record that ends without a pass stops before the dame, as professionals' do, so its defences are still due. */
    private Teire teire(boolean findsDeadStones) {
        if (options.teire() != null) {
            return options.teire();
        }
        for (Teire teire : Teire.values()) {
            if (teire.id().equals(game.info().settings().teire())) {
                return teire;
            }
        }
        List<PlayedMove> moves = play.moves();
        boolean passed = !moves.isEmpty() && moves.get(moves.size() - 1).move().isPass();
        return findsDeadStones && !passed ? Teire.ALL : Teire.FALSE_EYES;
    }
}
