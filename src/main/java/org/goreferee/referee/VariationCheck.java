package org.goreferee.referee;

import java.util.ArrayDeque;
import java.util.Deque;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Coordinates;
import org.goreferee.board.Point;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.rules.GameState;
import org.goreferee.rules.Move;
import org.goreferee.rules.Prisoners;
import org.goreferee.rules.Rules;
import org.goreferee.rules.Setup;
import org.goreferee.rules.Violation;
import org.goreferee.sgf.SgfGame;
import org.goreferee.sgf.SgfLimits;

/**
 * Plays every variation of a game on one board, in file order, taking moves back at each fork. An illegal move is
 * reported and played anyway, so that one slip does not hide the next.
 */
final class VariationCheck {

    private record Fork(int node, GameState.Mark mark, boolean over, int movesHeld, int setupHeld) {}

    private final SgfGame game;
    private final GameState replay;
    private final int mostMoves;
    private final BoardWork work;
    private final Deque<Fork> forks = new ArrayDeque<>();

    /** Whether the current line has gone on past the end of the game, which is said only once. */
    private boolean over;

    private int nextForkOrSetup;
    private int movesHeld;
    private int setupHeld;
    private int prisonersCounted;
    private boolean boardIsEmpty = true;

    VariationCheck(SgfGame game, BoardSize size, Rules rules, int mostMoves, BoardWork work) {
        this.game = game;
        this.mostMoves = mostMoves;
        this.work = work;
        replay = new GameState(size, rules);
    }

    /** Checks all variations and reports to the game. */
    boolean isMainLineLegal() {
        Prisoners prisoners = game.info().settings().prisoners();
        if (prisoners != null) {
            replay.addPrisoners(prisoners);
            prisonersCounted = prisoners();
        }
        if (game.freeHandicap() > 0) {
            replay.startFreeHandicap(game.freeHandicap());
        }
        boolean onMainLine = true;
        boolean legal = true;
        for (int node = game.root(), end = game.end(); node < end; node = playQuietMovesFrom(node + 1)) {
            if (node > game.root() && game.parent(node) != node - 1) {
                backTo(game.parent(node));
                onMainLine = false;
            }
            Setup setup = game.setupAt(node);
            if (setup != null) {
                setUp(setup);
            }
            Move move = game.moveAt(node);
            if (move != null && !play(node, move) && onMainLine) {
                legal = false;
            }
            if (game.isFork(node)) {
                boolean unchanged = setup == null && move == null && isChildOfLastFork(node);
                forks.push(new Fork(
                        node, unchanged ? forks.getFirst().mark() : replay.mark(), over, movesHeld, setupHeld));
            }
        }
        return legal;
    }

    /** Before the first fork nothing need be held or counted. Returns the first node that was not played. */
    private int playQuietMovesFrom(int node) {
        if (!forks.isEmpty()) {
            return node;
        }
        nextForkOrSetup = game.nextForkOrSetup(Math.max(node, nextForkOrSetup));
        int root = game.root();
        return root + replay.playQuietMoves(game.packedMoves(), node - root, nextForkOrSetup - root);
    }

    private boolean isChildOfLastFork(int node) {
        return !forks.isEmpty() && forks.getFirst().node() == game.parent(node);
    }

    private void backTo(int node) {
        while (forks.getFirst().node() != node) {
            forks.pop();
        }
        Fork fork = forks.getFirst();
        work.add(prisoners() - prisonersCounted);
        replay.rollBack(fork.mark());
        prisonersCounted = prisoners();
        over = fork.over();
        movesHeld = fork.movesHeld();
        setupHeld = fork.setupHeld();
    }

    private int prisoners() {
        Prisoners prisoners = replay.prisoners();
        return prisoners.black() + prisoners.white();
    }

    /** Setup on a board with stones may break chains, and then the whole board is worked out anew. */
    private void setUp(Setup setup) {
        work.add(boardIsEmpty ? 0 : replay.size().area());
        boardIsEmpty = false;
        setupHeld += forks.isEmpty()
                ? 0
                : setup.black().size() + setup.white().size() + setup.empty().size();
        if (setupHeld > SgfLimits.VARIATION_SETUP) {
            throw new LimitExceededException(Limit.VARIATION_SETUP, SgfLimits.VARIATION_SETUP);
        }
        replay.setUp(setup);
    }

    private boolean play(int node, Move move) {
        if (!forks.isEmpty() && ++movesHeld > mostMoves) {
            throw new LimitExceededException(Limit.LINE_MOVES, mostMoves);
        }
        boardIsEmpty = false;
        Violation violation = replay.examineAnyTurn(move);
        boolean ended = violation != null && violation.code() == Violation.Code.GAME_OVER;
        if (replay.isOutOfTurn(move.color()) && !ended) {
            game.reportAt(Code.OUT_OF_TURN, node, name(move));
        }
        if (violation != null && !over) {
            report(node, move, violation);
            over = ended;
        }
        replay.play(move);
        Integer repeated = replay.longCycle();
        if (repeated != null && violation == null) {
            game.reportAt(Code.LONG_CYCLE, node, name(move), repeated.toString());
        }
        return violation == null;
    }

    private void report(int node, Move move, Violation violation) {
        Code code =
                switch (violation.code()) {
                    case GAME_OVER -> Code.GAME_OVER;
                    case OUT_OF_TURN -> Code.OUT_OF_TURN;
                    case PASS_NOT_ALLOWED -> Code.PASS_NOT_ALLOWED;
                    case OFF_BOARD -> Code.OFF_BOARD;
                    case OCCUPIED -> Code.OCCUPIED;
                    case SUICIDE -> Code.SUICIDE;
                    case KO -> Code.KO;
                    case SUPERKO -> Code.SUPERKO;
                };
        Integer repeated = violation.repeatsMove();
        if (repeated == null) {
            game.reportAt(code, node, name(move));
        } else {
            game.reportAt(code, node, name(move), repeated.toString());
        }
    }

    /** A point off the board has no sensible GTP name, so it is given as the file has it. */
    private String name(Move move) {
        Point point = move.point();
        if (point == null) {
            return "pass";
        }
        return (replay.size().contains(point) ? Coordinates.GTP : Coordinates.SGF).format(point, replay.size());
    }
}
