package org.goreferee.referee;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Count.Basis;
import org.goreferee.Count.Teire;
import org.goreferee.Game.Settings;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.GameResult;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.Rules;
import org.goreferee.Variant;
import org.goreferee.Variant.Counting;
import org.goreferee.record.GameRecord;
import org.goreferee.record.KomiCheck;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.TerritoryMarks;
import org.goreferee.rules.Switches;
import org.goreferee.score.Score;
import org.goreferee.sgf.Amendments;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;
import org.jspecify.annotations.Nullable;

/** Writes a judged game as SGF, with all that the request added, so that the file alone gives the same answer. */
public final class JudgedGameWriter {
    private static final int MAX_RESIGNATIONS = 100;

    private final ReplayResult replay;
    private final @Nullable ScoreResult scored;
    private final Settings settings;
    private final StoredSettings stored;

    private JudgedGameWriter(ReplayResult replay, @Nullable ScoreResult scored) {
        this.replay = replay;
        this.scored = scored;
        settings = replay.settings();
        stored = replay.game().info().settings();
    }

    public static SgfText write(ReplayResult replay) {
        return new JudgedGameWriter(replay, null).write();
    }

    public static SgfText write(ScoreResult scored) {
        return new JudgedGameWriter(scored.replay(), scored).write();
    }

    private SgfText write() {
        FoundCount count = scored == null ? null : scored.count();
        Score agreed = count != null && isWorthMarking(count) ? count.score() : null;
        boolean whole = replay.reachedEnd();
        StoredSettings changes = new StoredSettings(
                switches(),
                Prisoners.NONE.equals(stored.prisoners()) ? null : stored.prisoners(),
                teire(agreed),
                scored == null || (whole && stored.untilMove() == null) ? null : replay.untilMove(),
                !replay.violations().isEmpty() && replay.options().onIllegalIn(replay.game()) == OnIllegal.CONTINUE
                        ? OnIllegal.CONTINUE.id()
                        : null,
                doubts(),
                resignations(),
                count != null && count.differsFromRecord() && count.mayOverrule());
        GameResult result =
                scored == null ? Ruling.withoutCount(replay) : scored.ruling().result();
        return SgfWriter.write(
                replay.game(),
                new Amendments(
                        variant(), komi(), changes, whole ? result : null, agreed == null ? null : marks(agreed)));
    }

    /** The players' own marks are always kept. Ours would come back as the players' word, so they must be beyond doubt. */
    private boolean isWorthMarking(FoundCount count) {
        return count.basis() != Basis.AUTO || (count.stands() && !count.isDisputed() && !replay.isDiagram());
    }

    /** Null where a reader would come to the same doubts by itself. */
    private @Nullable Set<RecordDoubt> doubts() {
        RecordInfo info = replay.game().info();
        Set<RecordDoubt> left = replay.doubts();
        if (info.doubts().contains(RecordDoubt.HANDICAP)
                && replay.options().rules().handicap() == null) {
            left.add(RecordDoubt.HANDICAP);
        }
        boolean seemsContradicted =
                left.isEmpty() && KomiCheck.doubt(settings.rules(), settings.komi(), info.result()) != null;
        return left.equals(info.doubts()) && !seemsContradicted ? null : left;
    }

    /** SGF lets a colour move twice and has no resignation among its moves, so a move list that errs so says that it is one. */
    private @Nullable List<GameRecord.Resignation> resignations() {
        List<GameRecord.Resignation> all = replay.game().resignations();
        boolean erred = replay.violations().stream()
                .anyMatch(violation ->
                        violation.code() == Code.OUT_OF_TURN || (violation.code() == Code.GAME_OVER && !all.isEmpty()));
        return erred && replay.game().origin() == null ? all.subList(0, Math.min(all.size(), MAX_RESIGNATIONS)) : null;
    }

    /** For a file, our own default would be a guess; the caller's is not. */
    private @Nullable Variant variant() {
        RuleChoices choices = replay.options().rules();
        boolean known = replay.game().origin() == null || choices.variant() != null || choices.defaultVariant() != null;
        return known ? settings.rules().variant() : null;
    }

    private @Nullable Quarters komi() {
        RuleChoices choices = replay.options().rules();
        boolean wanted = replay.game().origin() == null
                ? !settings.rules().variant().isCaptureGame() || settings.komi().signum() != 0
                : choices.komi() != null || choices.defaultKomi() != null;
        return wanted ? settings.komi() : null;
    }

    private Switches switches() {
        Rules rules = settings.rules();
        Rules usual = rules.variant().rules();
        Switches own = stored.switches();
        return new Switches(
                unlessImplied(rules.ko(), usual.ko(), own.ko()),
                unlessImplied(rules.suicide(), usual.suicide(), own.suicide()),
                usual.captureTarget() == 0
                        ? null
                        : unlessImplied(rules.captureTarget(), usual.captureTarget(), own.captureTarget()),
                unlessImplied(rules.compensation(), usual.compensation(), own.compensation()),
                unlessImplied(rules.tax(), usual.tax(), own.tax()),
                unlessImplied(rules.button(), usual.button(), own.button()));
    }

    private @Nullable String teire(@Nullable Score agreed) {
        if (scored == null || settings.rules().counting() == Counting.NONE) {
            return null;
        }
        if (agreed != null && settings.rules().counting() == Counting.AREA) {
            return unlessImplied(agreed.teire().id(), Teire.NONE.id(), stored.teire());
        }
        if (agreed != null) {
            return unlessImplied(agreed.teire().id(), Teire.FALSE_EYES.id(), stored.teire());
        }
        Teire asked = scored.options().teire();
        return asked == null ? null : asked.id();
    }

    /** Null where a reader would take this value anyway. */
    private static <T> @Nullable T unlessImplied(T value, T usual, @Nullable T stored) {
        return value.equals(usual) && stored == null ? null : value;
    }

    private TerritoryMarks marks(Score score) {
        Position position = replay.position();
        return new TerritoryMarks(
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
