package org.goreferee.referee;

import java.util.List;
import java.util.stream.Stream;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.board.Position;
import org.goreferee.rules.Counting;
import org.goreferee.rules.Move;
import org.goreferee.rules.Prisoners;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Rules;
import org.goreferee.rules.Setup;
import org.goreferee.rules.Step;
import org.goreferee.rules.Variant;
import org.goreferee.score.Score;
import org.goreferee.score.Teire;
import org.goreferee.sgf.Amendments;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;
import org.goreferee.sgf.StoredSettings;
import org.goreferee.sgf.Territory;
import org.jspecify.annotations.Nullable;

/** Writes a judged game as SGF, with all that the request added, so that the file alone gives the same answer. */
final class Transcript {
    private final Ruling ruling;
    private final Game game;
    private final Settings settings;
    private final RuleChoices choices;

    Transcript(Ruling ruling) {
        this.ruling = ruling;
        game = ruling.play().game();
        settings = game.settings();
        choices = game.options().rules();
    }

    SgfText write() {
        Variant variant = settings.rules().variant();
        Game.Source source = game.source();
        if (source == null) {
            Quarters komi = variant.isCaptureGame() && settings.komi().signum() == 0 ? null : settings.komi();
            return SgfWriter.write(settings.size(), settings.handicap(), writableSteps(), amendments(variant, komi));
        }
        // Our own defaults would be guesses; the caller's are not.
        boolean variantGiven = choices.variant() != null || choices.defaultVariant() != null;
        boolean komiGiven = choices.komi() != null || choices.defaultKomi() != null;

        return SgfWriter.write(
                source.game(), amendments(variantGiven ? variant : null, komiGiven ? settings.komi() : null));
    }

    /** SGF cannot spell a move off the board, and an empty board with Black to play needs no setup. */
    private List<Step> writableSteps() {
        Setup plainStart = new Setup(List.of(), List.of(), List.of(), Color.BLACK);
        return game.steps().stream()
                .filter(step -> step instanceof Move move
                        ? move.point() == null || settings.size().contains(move.point())
                        : !step.equals(plainStart))
                .toList();
    }

    private Amendments amendments(@Nullable Variant variant, @Nullable Quarters komi) {
        StoredSettings stored = game.stored();
        Count count = ruling.count();
        Score agreed = count != null && count.stands() ? count.score() : null;
        Rules rules = settings.rules();
        Rules usual = rules.variant().rules();
        boolean whole = ruling.play().reachedEnd();
        StoredSettings changes = new StoredSettings(
                unlessImplied(rules.ko(), usual.ko(), stored.ko()),
                unlessImplied(rules.suicide(), usual.suicide(), stored.suicide()),
                usual.captureTarget() == 0
                        ? null
                        : unlessImplied(rules.captureTarget(), usual.captureTarget(), stored.captureTarget()),
                game.prisoners().equals(Prisoners.NONE) ? null : game.prisoners(),
                teire(agreed, stored),
                ruling.scoring() == null || (whole && stored.untilMove() == null) ? null : game.untilMove(),
                count == null || ruling.play().fouls().isEmpty() ? null : OnIllegal.CONTINUE.id());
        return new Amendments(
                variant, komi, changes, whole ? ruling.result() : null, agreed == null ? null : marks(agreed));
    }

    private @Nullable String teire(@Nullable Score agreed, StoredSettings stored) {
        if (ruling.scoring() == null || settings.rules().variant().counting() != Counting.TERRITORY) {
            return null;
        }
        if (agreed != null) {
            return unlessImplied(agreed.teire().id(), Teire.FALSE_EYES.id(), stored.teire());
        }
        Teire asked = ruling.scoring().teire();
        return asked == null ? null : asked.id();
    }

    /** Null where a reader would take this value anyway. */
    private static <T> @Nullable T unlessImplied(T value, T usual, @Nullable T stored) {
        return value.equals(usual) && stored == null ? null : value;
    }

    private Territory marks(Score score) {
        Position position = ruling.replay().position();
        return new Territory(
                marks(Color.BLACK, score.blackTerritory(), score, position),
                marks(Color.WHITE, score.whiteTerritory(), score, position));
    }

    /** Every dead stone lies under its opponent's mark, even where the point counts for nobody or for its owner. */
    private static List<Point> marks(Color owner, List<Point> territory, Score score, Position position) {
        return Stream.concat(territory.stream(), score.deadStones().stream())
                .filter(point -> position.at(point) != owner)
                .toList();
    }
}
