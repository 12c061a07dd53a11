package org.goreferee.referee;

import java.util.ArrayDeque;
import java.util.Deque;
import org.goreferee.Code;
import org.goreferee.Move;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Step.Setup;
import org.goreferee.Violation;
import org.goreferee.record.GameRecord;
import org.goreferee.record.GameTree;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.TreeShape;
import org.goreferee.rules.LiveGame;

/**
 * Plays every variation of a game on one board, in file order, taking moves back at each fork. An illegal move is
 * reported and played anyway, so that one slip does not hide the next.
 */
final class VariationCheck {
    private record Fork(int node, LiveGame.Checkpoint mark, boolean over, int movesHeld, int setupHeld) {}

    private final GameTree tree;
    private final Deque<GameRecord.Resignation> resignations;
    private final MoveJudge judge;
    private final RuleChoices choices;
    private final int maxMoves;
    private final Deque<Fork> forks = new ArrayDeque<>();

    /** Whether the current line has gone on past the end of the game, which is said only once. */
    private boolean over;

    // All that follows a fork is held in memory, so that it can be taken back.
    private int movesHeld;
    private int setupHeld;

    VariationCheck(GameRecord game, MoveJudge judge, RuleChoices choices, int maxMoves) {
        this.choices = choices;
        tree = game.tree();
        resignations = new ArrayDeque<>(game.resignations());
        this.judge = judge;
        this.maxMoves = maxMoves;
    }

    /** Checks all variations, and lets the judge report. */
    boolean isMainLineLegal() {
        TreeShape shape = tree.shape();
        boolean onMainLine = true;
        boolean legal = true;
        for (int node = 0; node < shape.size(); node++) {
            if (shape.parent(node) != node - 1) {
                backTo(shape.parent(node));
                onMainLine = false;
            }
            while (!resignations.isEmpty() && resignations.getFirst().beforeNode() <= node) {
                judge.state().resign(resignations.removeFirst().color());
            }
            RecordInfo merged = tree.mergedGame(node);
            if (merged != null) {
                judge.state().changeRules(choices.rules(merged));
            }
            Setup setup = tree.setup(node);
            if (setup != null) {
                setUp(setup);
            }
            Move move = tree.move(node);
            if (move != null && !play(node, move) && onMainLine) {
                legal = false;
            }
            if (shape.isFork(node)) {
                boolean unchanged = merged == null
                        && setup == null
                        && move == null
                        && !forks.isEmpty()
                        && forks.getFirst().node() == shape.parent(node);
                forks.push(new Fork(
                        node,
                        unchanged ? forks.getFirst().mark() : judge.state().mark(),
                        over,
                        movesHeld,
                        setupHeld));
            }
        }
        judge.finish();
        return legal;
    }

    private void backTo(int node) {
        while (forks.getFirst().node() != node) {
            forks.pop();
        }
        Fork fork = forks.getFirst();
        judge.state().rollBack(fork.mark());
        over = fork.over();
        movesHeld = fork.movesHeld();
        setupHeld = fork.setupHeld();
    }

    private void setUp(Setup setup) {
        setupHeld += forks.isEmpty()
                ? 0
                : setup.black().size() + setup.white().size() + setup.empty().size();
        if (setupHeld > ReadLimits.MAX_VARIATION_SETUP) {
            throw new LimitExceeded(Limit.VARIATION_SETUP, ReadLimits.MAX_VARIATION_SETUP);
        }
        judge.setUp(setup);
    }

    private boolean play(int node, Move move) {
        if (!forks.isEmpty() && ++movesHeld > maxMoves) {
            throw new LimitExceeded(Limit.LINE_MOVES, maxMoves);
        }
        Violation violation = judge.examine(node, move);
        if (violation != null && !over) {
            judge.report(violation.code(), node, move, violation.repeatsMove());
            over = violation.code() == Code.GAME_OVER;
        }
        judge.play(node, move, violation == null);
        return violation == null;
    }
}
