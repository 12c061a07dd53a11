package org.goreferee.rules;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.GameResult.Outcome;
import org.goreferee.GameState.Status;
import org.goreferee.Move;
import org.goreferee.Move.Capture;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Position.Chain;
import org.goreferee.Position.Prisoners;
import org.goreferee.Rules;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Step;
import org.goreferee.Step.Setup;
import org.goreferee.Variant.Ending;
import org.goreferee.Violation;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Chains;
import org.goreferee.board.Grid;
import org.goreferee.board.ReplayBoard;
import org.goreferee.board.Zobrist;
import org.jspecify.annotations.Nullable;

/**
 * One game in progress under one set of rules. Judging a move and playing it are separate, so that a caller may stop at
 * an illegal move or play on. It starts on an empty board, where either colour may move. Not thread-safe.
 */
public final class LiveGame {
    private static final long WHITE_TO_PLAY = Zobrist.scramble(-2);

    private final ReplayBoard board;
    private final Grid grid;
    private final History history;
    private TurnState now;
    private int lastLifted;
    private int repeatedMove = History.NEVER;

    /** A place in the game to come back to, any number of times, until the replay goes back past it. */
    public static final class Checkpoint {
        private final int board;
        private final int history;
        private final TurnState progress;

        private Checkpoint(int board, int history, TurnState progress) {
            this.board = board;
            this.history = history;
            this.progress = progress;
        }
    }

    public LiveGame(BoardSize size, Rules rules) {
        now = new TurnState(rules);
        board = new ReplayBoard(size);
        grid = board.grid();
        history = new History();
        remember();
    }

    private LiveGame(LiveGame original) {
        board = original.board.copy();
        grid = original.grid;
        history = new History(original.history);
        now = original.now.copy();
    }

    /** The same game, to be played on without changing this one. */
    public LiveGame copy() {
        return new LiveGame(this);
    }

    /** Changes the board, and restarts the turn and the repetition history. */
    public void setUp(Setup setup) {
        setAll(setup.empty(), ChainBoard.EMPTY);
        setAll(setup.black(), ChainBoard.BLACK);
        setAll(setup.white(), ChainBoard.WHITE);
        Color toPlay = setup.toPlay();
        now.eitherMayPlay = toPlay == null;
        now.toPlay = toPlay == null ? now.toPlay : toPlay;
        now.passesInARow = 0;
        now.koIndex = Grid.NONE;
        now.lastMove = null;
        now.era = Zobrist.scramble(now.era - 3);
        lastLifted = 0;
        remember();
    }

    /** Takes a step that was taken before, and so needs no judging. */
    public void take(Step step) {
        if (step instanceof Move move) {
            play(move);
        } else {
            setUp((Setup) step);
        }
    }

    /** For a game that shares its first moves with another. Other rules restart the repetition history. */
    public void changeRules(Rules rules) {
        if (!rules.equals(now.rules)) {
            now.rules = rules;
            now.era = Zobrist.scramble(now.era - 3);
            remember();
        }
    }

    /** Names the player to move, where nothing has yet. */
    public void expect(Color color) {
        now.toPlay = now.eitherMayPlay ? color : now.toPlay;
    }

    /** Gives Black the next {@code stones} moves in a row. */
    public void startFreeHandicap(int stones) {
        now.freeHandicapLeft = stones;
        now.toPlay = Color.BLACK;
        now.eitherMayPlay = false;
    }

    public void addPrisoners(Prisoners prisoners) {
        take(Color.BLACK, prisoners.black());
        take(Color.WHITE, prisoners.white());
    }

    public boolean isOutOfTurn(Color color) {
        boolean eitherResumes =
                now.passesInARow >= 2 && now.rules.variant().ending() == Ending.AGREEMENT_EITHER_RESUMES;
        return color != now.toPlay && !now.eitherMayPlay && !eitherResumes;
    }

    /** Why this move would be illegal, or null. Nothing changes. */
    public @Nullable Violation examine(Move move) {
        return isOutOfTurn(move.color()) && !isFinished() ? violation(Code.OUT_OF_TURN, move) : examineAnyTurn(move);
    }

    /** The same for SGF, which lets one colour move twice. */
    public @Nullable Violation examineAnyTurn(Move move) {
        Point point = move.point();
        if (isFinished()) {
            return violation(Code.GAME_OVER, move);
        }
        if (point == null) {
            boolean barred = now.rules.variant().isCaptureGame() || now.freeHandicapLeft > 0;
            return barred ? violation(Code.PASS_NOT_ALLOWED, move) : null;
        }
        Code code = board.size().contains(point) ? fault(grid.index(point), move.color()) : Code.OFF_BOARD;
        return code == null ? null : violation(code, move);
    }

    /**
     * Plays a move, legal or not. One that is off the board or on a stone is skipped: it uses up its number and the
     * turn, and the answer is false.
     */
    public boolean play(Move move) {
        Point point = move.point();
        Color color = move.color();
        if (now.eitherMayPlay || color != now.toPlay) {
            now.toPlay = color;
            remember();
        }
        if (now.rules.captureTarget() > 0) {
            now.outcome = outcome();
        }
        now.moveNumber++;
        now.eitherMayPlay = false;
        now.freeHandicapLeft = Math.max(0, now.freeHandicapLeft - 1);
        now.toPlay = now.freeHandicapLeft > 0 ? Color.BLACK : color.opponent();
        lastLifted = 0;
        repeatedMove = History.NEVER;
        if (point == null) {
            pass(color);
        } else if (board.size().contains(point) && board.at(grid.index(point)) == ChainBoard.EMPTY) {
            putStone(grid.index(point), color);
        } else {
            now.skippedMoves++;
            return false;
        }
        now.lastMove = move;
        return true;
    }

    /** Ends the game, unless it is over already, which is a violation. */
    public @Nullable Violation resign(Color color) {
        if (isFinished()) {
            return new Violation(Code.GAME_OVER, now.moveNumber + 1, color, null, null, true, null);
        }
        now.outcome = new Outcome(color.opponent(), Outcome.Cause.RESIGNATION);
        return null;
    }

    /** What the move just played took off the board. */
    public @Nullable Capture lastCapture() {
        Move move = now.lastMove;
        Point point = move == null ? null : move.point();
        if (lastLifted == 0 || move == null || point == null) {
            return null;
        }
        Color by =
                board.at(grid.index(point)) == ChainBoard.EMPTY ? move.color().opponent() : move.color();
        return new Capture(now.moveNumber, by, point, board.liftedPoints());
    }

    /** Under simple ko, the earlier move whose board and turn the stone just played brought back; else null. */
    public @Nullable Integer longCycle() {
        return now.rules.ko() == KoRule.SIMPLE && repeatedMove != History.NEVER ? repeatedMove : null;
    }

    public Checkpoint mark() {
        return new Checkpoint(board.mark(), history.size(), now.copy());
    }

    public void rollBack(Checkpoint mark) {
        board.rollBack(mark.board);
        history.truncate(mark.history);
        now = mark.progress.copy();
        lastLifted = 0;
        repeatedMove = History.NEVER;
    }

    public Rules rules() {
        return now.rules;
    }

    public BoardSize size() {
        return board.size();
    }

    public Position position() {
        return board.position();
    }

    /** The number of the last move, skipped ones included. */
    public int moveNumber() {
        return now.moveNumber;
    }

    /** The moves really played, passes included. */
    public int moveCount() {
        return now.moveNumber - now.skippedMoves;
    }

    /** Null at the start and after setup. */
    public @Nullable Move lastMove() {
        return now.lastMove;
    }

    public Color toPlay() {
        return now.toPlay;
    }

    /** Where the player to move may not retake a ko. */
    public @Nullable Point koPoint() {
        return now.koIndex != Grid.NONE && now.koBars == now.toPlay ? grid.point(now.koIndex) : null;
    }

    public Prisoners prisoners() {
        return new Prisoners(now.takenByBlack, now.takenByWhite);
    }

    /** Who takes the button, where there is one. */
    public @Nullable Color firstToPass() {
        return now.firstToPass;
    }

    /** Whether the last moves are the two passes that stop play. */
    public boolean hasStopped() {
        return now.passesInARow >= 2;
    }

    /** The points changed and searched so far, which is what the time spent grows with. */
    public long work() {
        return board.work();
    }

    public Status status() {
        if (isFinished()) {
            return Status.FINISHED;
        }
        return now.passesInARow >= 2 ? Status.STOPPED : Status.PLAYING;
    }

    public @Nullable Outcome outcome() {
        if (now.outcome == null && now.rules.captureTarget() > 0 && !hasLegalMove()) {
            return new Outcome(now.toPlay.opponent(), Outcome.Cause.NO_LEGAL_MOVE);
        }
        return now.outcome;
    }

    public List<Chain> chains() {
        return Chains.all(board());
    }

    public List<Chain> chainsInAtari() {
        return board.chainsInAtari();
    }

    /** The points open to the player to move, in reading order. */
    public List<Point> legalMoves() {
        List<Point> points = new ArrayList<>();
        int end = isFinished() ? 0 : grid.end();
        for (int index = grid.first(); index < end; index++) {
            if (fault(index, now.toPlay) == null) {
                points.add(grid.point(index));
            }
        }
        return points;
    }

    ChainBoard board() {
        return board.toBoard();
    }

    private boolean isFinished() {
        return outcome() != null
                || (now.passesInARow >= 2 && now.rules.variant().ending().passesAreFinal());
    }

    private boolean hasLegalMove() {
        for (int index = grid.first(); index < grid.end(); index++) {
            board.addWork(1);
            if (fault(index, now.toPlay) == null) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Code fault(int index, Color color) {
        if (board.at(index) != ChainBoard.EMPTY) {
            return Code.OCCUPIED;
        }
        if (board.isSuicide(index, ChainBoard.stoneOf(color))
                && (now.rules.suicide() == Suicide.FORBIDDEN
                        || board.hashAfter(index, ChainBoard.stoneOf(color)) == board.hash())) {
            return Code.SUICIDE;
        }
        if (index == now.koIndex && color == now.koBars) {
            return Code.KO;
        }
        return now.rules.ko() != KoRule.SIMPLE && earlierMove(index, color) != History.NEVER ? Code.SUPERKO : null;
    }

    private int earlierMove(int index, Color color) {
        return history.find(key(board.hashAfter(index, ChainBoard.stoneOf(color)), color.opponent()));
    }

    private Violation violation(Code code, Move move) {
        Point point = move.point();
        Integer repeats = null;
        if (code == Code.KO) {
            repeats = now.koMove - 1;
        } else if (code == Code.SUPERKO && point != null) {
            repeats = earlierMove(grid.index(point), move.color());
        }
        return new Violation(code, now.moveNumber + 1, move.color(), point, repeats, false, null);
    }

    private void pass(Color color) {
        boolean takesButton = now.rules.button() && now.firstToPass == null;
        now.passesInARow += takesButton ? 0 : 1;
        now.firstToPass = now.firstToPass == null ? color : now.firstToPass;
        if (color != now.koBars) {
            now.koIndex = Grid.NONE;
        }
        remember();
    }

    private void putStone(int index, Color color) {
        long before = board.hash();
        lastLifted = board.play(index, ChainBoard.stoneOf(color));
        now.passesInARow = 0;
        now.koIndex = Grid.NONE;
        if (lastLifted > 0) {
            boolean suicide = board.at(index) == ChainBoard.EMPTY;
            take(suicide ? color.opponent() : color, lastLifted);
            if (!suicide
                    && lastLifted == 1
                    && board.hashAfter(board.firstLifted(), ChainBoard.stoneOf(color.opponent())) == before) {
                now.koIndex = board.firstLifted();
                now.koBars = color.opponent();
                now.koMove = now.moveNumber;
            }
        }
        repeatedMove = remember();
    }

    private void take(Color taker, int stones) {
        int total = taker == Color.BLACK ? now.takenByBlack + stones : now.takenByWhite + stones;
        if (taker == Color.BLACK) {
            now.takenByBlack = total;
        } else {
            now.takenByWhite = total;
        }
        if (now.outcome == null && now.rules.captureTarget() > 0 && total >= now.rules.captureTarget()) {
            now.outcome = new Outcome(taker, Outcome.Cause.CAPTURES);
        }
    }

    private void setAll(List<Point> points, int cell) {
        for (Point point : points) {
            if (!board.size().contains(point)) {
                throw new IllegalArgumentException("Setup off the board: " + point);
            }
            board.set(grid.index(point), cell);
        }
    }

    private int remember() {
        return history.add(key(board.hash(), now.toPlay), now.moveNumber);
    }

    private long key(long boardHash, Color toPlay) {
        boolean turnMatters = now.rules.ko() != KoRule.POSITIONAL && toPlay == Color.WHITE;
        return boardHash ^ now.era ^ (turnMatters ? WHITE_TO_PLAY : 0);
    }
}
