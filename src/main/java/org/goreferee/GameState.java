package org.goreferee;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goreferee.Game.Settings;
import org.goreferee.GameResult.Outcome;
import org.goreferee.Move.Capture;
import org.goreferee.Position.Chain;
import org.goreferee.Position.Prisoners;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Step.Setup;
import org.goreferee.Suggestion.Level;
import org.goreferee.opponent.Opponent;
import org.goreferee.referee.MoveRecords;
import org.goreferee.rules.Handicap;
import org.goreferee.rules.Hints;
import org.goreferee.rules.LiveGame;

/**
 * A game in progress, for a server that judges each move as it comes. A move takes well under a microsecond, however
 * long the game is. A state is mutable, and must not be used by two threads at once.
 *
 * <pre>{@code
 * GameState state = GameState.start(Variant.JAPANESE, BoardSize.square(9));
 * if (state.play(Point.gtp("E5", state.size())) instanceof Violation violation) {
 *     refuse(violation.code());
 * }
 * }</pre>
 */
public final class GameState {
    private final Settings settings;
    private final Prisoners atStart;
    private final List<Step> steps;
    private LiveGame game;

    GameState(Settings settings, Prisoners atStart, List<Step> steps, LiveGame game) {
        this.settings = settings;
        this.atStart = atStart;
        this.steps = steps;
        this.game = game;
    }

    /** Starts an even game with the variant's usual komi. */
    public static GameState start(Variant variant, BoardSize size) {
        return start(Settings.of(variant, size));
    }

    /**
     * Starts a game. Its handicap stones go on the fixed points, in the order of GTP.
     *
     * @throws InvalidOption if the board has too few fixed points
     */
    public static GameState start(Settings settings) {
        int fixed = Handicap.maxFixed(settings.size());
        if (settings.handicap() > Math.max(1, fixed)) {
            throw new InvalidOption("handicap", "This board has only " + fixed + " fixed handicap points.");
        }
        return start(settings, Handicap.fixedPoints(settings.size(), settings.handicap()));
    }

    /** Starts a game with Black's handicap stones on given points. If there are any, White moves first. */
    public static GameState start(Settings settings, List<Point> handicapStones) {
        GameState state = new GameState(
                handicapStones.isEmpty()
                        ? settings
                        : settings.withHandicap(Set.copyOf(handicapStones).size()),
                Prisoners.NONE,
                new ArrayList<>(),
                new LiveGame(settings.size(), settings.rules()));
        state.setUp(
                new Setup(handicapStones, List.of(), List.of(), handicapStones.isEmpty() ? Color.BLACK : Color.WHITE));
        return state;
    }

    /** Plays a stone of the player to move, if that is legal. */
    public Move.Result play(Point point) {
        return play(Move.stone(toPlay(), point));
    }

    /** Passes for the player to move, if that is legal. */
    public Move.Result pass() {
        return play(Move.pass(toPlay()));
    }

    /** Plays a move if it is legal. An illegal one changes nothing. */
    public Move.Result play(Move move) {
        Violation violation = game.examine(move);
        return violation == null ? playLegal(move) : violation;
    }

    /** Plays a move as {@link #play(Move)} does, but lets either colour move at any time, as GTP and SGF do. */
    public Move.Result playAnyTurn(Move move) {
        Violation violation = game.examineAnyTurn(move);
        return violation == null ? playLegal(move) : violation;
    }

    /** Why a move would be illegal. It is empty for a legal one, and nothing is played. */
    public Optional<Violation> examine(Move move) {
        return Optional.ofNullable(game.examine(move));
    }

    /** Ends the game in favour of the other player. If it is over already, nothing changes and that is returned. */
    public Optional<Violation> resign(Color color) {
        return Optional.ofNullable(game.resign(color));
    }

    /**
     * Changes the board or the turn without a move. It captures nothing. Earlier passes and positions are forgotten,
     * so that they neither stop play nor bar a move.
     *
     * @throws InvalidOption if a point is off the board
     */
    public void setUp(Setup setup) {
        if (!Stream.of(setup.black(), setup.white(), setup.empty())
                .flatMap(List::stream)
                .allMatch(size()::contains)) {
            throw new InvalidOption("setup", "A point of the setup is off the board.");
        }
        game.setUp(setup);
        steps.add(setup);
    }

    /**
     * Takes back the last move, with any setup or resignation that followed it. It replays the game to do so.
     *
     * @return false if no move has been played, and nothing changed
     */
    public boolean undo() {
        int last = steps.size() - 1;
        while (last >= 0 && !(steps.get(last) instanceof Move)) {
            last--;
        }
        if (last < 0) {
            return false;
        }
        Color mover = ((Move) steps.get(last)).color();
        steps.subList(last, steps.size()).clear();
        game = new LiveGame(size(), settings.rules());
        game.addPrisoners(atStart);
        steps.forEach(game::take);
        game.expect(mover);
        return true;
    }

    /** The same game, to be played on without changing this one. */
    public GameState copy() {
        return new GameState(settings, atStart, new ArrayList<>(steps), game.copy());
    }

    /** The game so far, to be {@linkplain Referee#score(Game) scored} or written as SGF. Later moves do not change it. */
    public Game game() {
        Outcome outcome = game.outcome();
        boolean resigned = outcome != null && outcome.reason() == Outcome.Cause.RESIGNATION;
        Color loser = resigned ? requireNonNull(outcome).winner().opponent() : null;
        return new Game(MoveRecords.ofSteps(settings, atStart, steps, loser));
    }

    /** What the game is played under. */
    public Settings settings() {
        return settings;
    }

    /** The size of the board. */
    public BoardSize size() {
        return settings.size();
    }

    /** The stones on the board now. */
    public Position position() {
        return game.position();
    }

    /** Whose turn it is. */
    public Color toPlay() {
        return game.toPlay();
    }

    /** How many moves have been played, passes included. */
    public int moveCount() {
        return game.moveCount();
    }

    /** Where the player to move may not retake a ko. */
    public Optional<Point> koPoint() {
        return Optional.ofNullable(game.koPoint());
    }

    /** The stones that each player has taken. */
    public Prisoners prisoners() {
        return game.prisoners();
    }

    /** How far the game has come. */
    public Status status() {
        return game.status();
    }

    /** The win that play itself has decided, with no count. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(game.outcome());
    }

    /** The points open to the player to move, in reading order. */
    public List<Point> legalMoves() {
        return game.legalMoves();
    }

    /** Every chain on the board. */
    public List<Chain> chains() {
        return game.chains();
    }

    /** The chains that have one liberty left. */
    public List<Chain> chainsInAtari() {
        return game.chainsInAtari();
    }

    /** The captures, escapes and ataris that the player to move has, best first. */
    public List<Hint> hints() {
        return Hints.of(game);
    }

    /** Whether {@link #suggest} plays this game. It plays Atari-Go, Capture 3 and basic Go on boards up to 9x9. */
    public boolean canSuggest() {
        return Opponent.plays(settings.rules().variant(), size());
    }

    /**
     * A move for the player to move, which is not played. It is empty once the game is over.
     *
     * @throws InvalidOption unless {@link #canSuggest}
     */
    public Optional<Suggestion> suggest(Level level) {
        if (!canSuggest()) {
            throw new InvalidOption(
                    "include",
                    "suggestion is for atari-go, capture-3 and basic on boards up to %dx%<d, but this game is %s on %dx%d."
                            .formatted(
                                    Opponent.MAX_SIDE,
                                    settings.rules().variant().id(),
                                    size().width(),
                                    size().height()));
        }
        return Optional.ofNullable(Opponent.suggest(game, level));
    }

    private Move.Played playLegal(Move move) {
        game.play(move);
        steps.add(move);
        Capture capture = game.lastCapture();
        return new Move.Played(game.moveNumber(), move, capture == null ? List.of() : capture.stones());
    }

    /** How far a game has come. */
    public enum Status implements Named {
        /** The game goes on. */
        PLAYING,
        /** Both have passed, but play may resume. */
        STOPPED,
        /** No further move is legal. */
        FINISHED
    }
}
