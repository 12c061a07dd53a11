package org.goreferee.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.goreferee.Color;
import org.goreferee.Game.Settings;
import org.goreferee.GameOptions.OnIllegal;
import org.goreferee.Move;
import org.goreferee.Position.Prisoners;
import org.goreferee.Rules;
import org.goreferee.Step;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.record.GameRecord;
import org.goreferee.record.GameTree;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.TreeShape;
import org.goreferee.record.Variation;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/** Makes the records of games that come from no file. They have one line, and no findings. */
public final class MoveRecords {
    private MoveRecords() {}

    /**
     * The record of a game that was played move by move.
     *
     * @param resigned who resigned after the last step, if anybody did
     */
    public static GameRecord ofSteps(Settings settings, Prisoners atStart, List<Step> steps, @Nullable Color resigned) {
        List<Step> nodes = withTurnsNamed(steps);
        GameTree.Builder tree = new GameTree.Builder(TreeShape.straight(nodes.size()));
        for (int node = 0; node < nodes.size(); node++) {
            tree.node(node, node);
            if (nodes.get(node) instanceof Move move) {
                tree.move(node, move, node);
            } else {
                tree.setup(node, (Setup) nodes.get(node));
            }
        }
        Rules rules = settings.rules();
        // The steps may go on from a replay that played past an illegal move.
        StoredSettings stored = new StoredSettings(switchesOf(rules), atStart, null, null, OnIllegal.CONTINUE.id());
        return of(
                new RecordInfo(
                        settings.size(), rules.variant(), settings.komi(), settings.handicap(), null, stored, Map.of()),
                tree.tree(),
                0,
                resigned == null ? List.of() : List.of(new GameRecord.Resignation(nodes.size(), resigned)));
    }

    /** The same stones and moves, counted with another handicap if one is given. */
    public static GameRecord withHandicap(GameRecord game, @Nullable Integer handicap) {
        return handicap == null ? game : of(game.info().withHandicap(handicap), game.tree(), 0, game.resignations());
    }

    static GameRecord of(RecordInfo info, GameTree tree, int freeHandicap, List<GameRecord.Resignation> resignations) {
        Variation line = new Variation(tree.shape(), List.of());
        return new GameRecord(info, tree, line, freeHandicap, resignations, Map.of(), null, FindingList.NONE, null);
    }

    /** The root is a setup, and so is the step before each move that was not that player's turn. */
    private static List<Step> withTurnsNamed(List<Step> steps) {
        List<Step> named = new ArrayList<>();
        Color due = null;
        for (Step step : steps) {
            if (step instanceof Move move) {
                if (named.isEmpty() || due == move.color().opponent()) {
                    named.add(turnOf(move.color()));
                }
                due = move.color().opponent();
            } else {
                due = ((Setup) step).toPlay();
            }
            named.add(step);
        }
        return named.isEmpty() ? List.of(turnOf(Color.BLACK)) : named;
    }

    private static Setup turnOf(Color color) {
        return new Setup(List.of(), List.of(), List.of(), color);
    }

    /** Those in which the rules differ from their variant. */
    private static Switches switchesOf(Rules rules) {
        Rules usual = rules.variant().rules();
        return new Switches(
                unlessUsual(rules.ko(), usual.ko()),
                unlessUsual(rules.suicide(), usual.suicide()),
                unlessUsual(rules.captureTarget(), usual.captureTarget()),
                unlessUsual(rules.compensation(), usual.compensation()),
                unlessUsual(rules.tax(), usual.tax()),
                unlessUsual(rules.button(), usual.button()),
                unlessUsual(rules.liftsProvedDead(), usual.liftsProvedDead()));
    }

    private static <T> @Nullable T unlessUsual(T value, T usual) {
        return value.equals(usual) ? null : value;
    }
}
