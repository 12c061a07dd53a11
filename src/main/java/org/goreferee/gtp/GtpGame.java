package org.goreferee.gtp;

import static org.goreferee.gtp.GtpFailure.require;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Diagnostic;
import org.goreferee.Game;
import org.goreferee.GameOptions;
import org.goreferee.GameState;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Quarters;
import org.goreferee.Referee;
import org.goreferee.RefereeException;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Replay;
import org.goreferee.Step;
import org.goreferee.Suggestion;
import org.goreferee.Variant;
import org.goreferee.Verdict;
import org.jspecify.annotations.Nullable;

/** The game that a GTP session referees. A method that fails leaves it as it was. */
final class GtpGame {

    /** GTP has one letter for each column. */
    private static final int MAX_SIDE = 25;

    private static final String CANNOT_LOAD = "cannot load file";

    private final Referee referee;
    private final Variant variant;

    /** Holds the komi, which match programs send only once, and the variant if one was chosen. */
    private GameOptions options;

    private GameState state;

    GtpGame(Referee referee, @Nullable Variant chosen) {
        this.referee = referee;
        variant = Objects.requireNonNullElse(chosen, Variant.JAPANESE);
        options =
                chosen == null ? GameOptions.defaults() : GameOptions.defaults().withVariant(chosen);
        state = GameState.start(variant, BoardSize.STANDARD);
    }

    BoardSize size() {
        return state.size();
    }

    void resize(int side) {
        require(side >= BoardSize.MIN && side <= MAX_SIDE, "unacceptable size");
        state = GameState.start(variant, BoardSize.square(side));
    }

    void clear() {
        state = GameState.start(variant, size());
    }

    void setKomi(double points) {
        options = options.withKomi(points);
    }

    String placeFixedHandicap(int stones) {
        require(stones >= 2, "invalid number of stones");
        Game.Settings settings = handicapSettings(stones);
        try {
            state = GameState.start(settings);
        } catch (InvalidOption e) {
            throw new GtpFailure("invalid number of stones");
        }
        return Words.of(state.position().stones(Color.BLACK), size());
    }

    void placeFreeHandicap(List<String> names) {
        Game.Settings settings = handicapSettings(names.size());
        List<Point> points = emptyPoints(names);
        require(points.size() >= 2 && points.size() < size().area(), "bad vertex list");
        state = GameState.start(settings, points);
    }

    /** Takes pairs of a colour and a point. */
    void setUp(List<String> words) {
        require(words.size() % 2 == 0, Words.SYNTAX_ERROR);
        List<Point> points = emptyPoints(IntStream.range(0, words.size() / 2)
                .mapToObj(pair -> words.get(2 * pair + 1))
                .toList());
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        for (int pair = 0; pair < points.size(); pair++) {
            (Words.color(words.get(2 * pair)) == Color.BLACK ? black : white).add(points.get(pair));
        }
        state.setUp(new Step.Setup(black, white, List.of(), null));
    }

    void giveTurn(Color color) {
        state.setUp(turnOf(color));
    }

    /** Loads the main line of a file's first game, up to just before a move. The file's komi replaces the session's. */
    void load(String path, int beforeMove) {
        require(beforeMove > 0, Words.SYNTAX_ERROR);
        Replay replay;
        try {
            Game game = referee.read(Path.of(path)).game(1);
            long moves = game.steps().stream().filter(Move.class::isInstance).count();
            replay = referee.replay(game, beforeMove > moves ? options : options.withUntilMove(beforeMove - 1));
        } catch (IOException | InvalidPathException | RefereeException e) {
            throw new GtpFailure(CANNOT_LOAD);
        }
        BoardSize size = replay.settings().size();
        boolean isWhole =
                replay.diagnostics().stream().noneMatch(found -> found.severity() == Diagnostic.Severity.ERROR);
        require(replay.legal() && isWhole && Math.max(size.width(), size.height()) <= MAX_SIDE, CANNOT_LOAD);
        Quarters komi = replay.info().komi();
        if (komi != null) {
            setKomi(komi.decimal().doubleValue());
        }
        state = replay.state();
    }

    void play(Move move) {
        require(state.playAnyTurn(move) instanceof Move.Played, "illegal move");
    }

    boolean isLegal(Move move) {
        return state.copy().playAnyTurn(move) instanceof Move.Played;
    }

    String generateMove(Color color, Suggestion.Level level) {
        require(
                state.canSuggest(),
                "cannot play this game: choose --variant atari-go, capture-3 or basic, and a board up to 9x9");
        if (state.status() == GameState.Status.FINISHED) {
            return state.outcome().filter(outcome -> outcome.winner() != color).isPresent() ? "resign" : "pass";
        }
        GameState asked = state.copy();
        if (asked.toPlay() != color) {
            asked.setUp(turnOf(color));
        }
        Optional<Suggestion> suggestion = asked.suggest(level);
        if (suggestion.isEmpty()) {
            return "resign";
        }
        Point point = suggestion.get().point();
        play(new Move(color, point));
        return point == null ? "pass" : Words.of(List.of(point), size());
    }

    void undo(int moves) {
        require(moves <= state.moveCount(), "cannot undo");
        for (int undone = 0; undone < moves; undone++) {
            state.undo();
        }
    }

    int captures(Color color) {
        return state.prisoners().takenBy(color);
    }

    /** The board, with X for Black and O for White. It starts on a new line, so that its columns line up. */
    String drawing() {
        String letters = IntStream.range(0, size().width())
                .mapToObj(Coordinates::columnName)
                .collect(Collectors.joining(" ", "\n   ", ""));
        StringBuilder drawing = new StringBuilder(letters);
        int line = size().height();
        for (String row : state.position().rows()) {
            drawing.append(String.format(Locale.ROOT, "\n%2d %s %1$d", line--, String.join(" ", row.split(""))));
        }
        return drawing.append(letters).toString();
    }

    Replay replay() {
        return referee.replay(state.game(), options);
    }

    Verdict verdict() {
        return referee.score(state.game(), options);
    }

    private Game.Settings handicapSettings(int stones) {
        require(state.chains().isEmpty(), "board not empty");
        return new Game.Settings(size(), variant.rules(), variant.handicapKomi(), stones);
    }

    /** Each name must be that of another empty point. */
    private List<Point> emptyPoints(List<String> names) {
        Position position = state.position();
        Set<Point> points = new LinkedHashSet<>();
        for (String name : names) {
            Point point = Coordinates.GTP.parse(name, size());
            require(
                    point != null && size().contains(point) && position.at(point) == null && points.add(point),
                    "bad vertex list");
        }
        return List.copyOf(points);
    }

    private static Step.Setup turnOf(Color color) {
        return new Step.Setup(List.of(), List.of(), List.of(), color);
    }
}
