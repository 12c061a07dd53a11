package org.goreferee;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goreferee.Game.Settings;
import org.goreferee.Move.Capture;
import org.goreferee.Position.Prisoners;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagram.GameDiagram;
import org.goreferee.record.GameRecord;
import org.goreferee.record.LineNodes;
import org.goreferee.referee.Estimates;
import org.goreferee.referee.JudgedGameWriter;
import org.goreferee.referee.ReplayResult;
import org.goreferee.referee.Ruling;

/** What happened when a line of a game was played. After an illegal move that stopped it, this is the legal part. Immutable. */
public final class Replay {
    private final Game game;
    private final GameOptions options;
    private final ReplayResult played;
    private final Diagnostics diagnostics;

    Replay(Game game, GameOptions options, ReplayResult played) {
        this.game = game;
        this.options = options;
        this.played = played;
        diagnostics = played.diagnostics().without(options.ignored());
    }

    /** The game that was played. */
    public Game game() {
        return game;
    }

    /** What its record says about it. */
    public GameInfo info() {
        return played.game().info().published();
    }

    /** What it was judged under, once the options, the record and the defaults have had their say. */
    public Settings settings() {
        return played.settings();
    }

    /** Whether every move that was tried is legal. */
    public boolean legal() {
        return violations().isEmpty();
    }

    /** The illegal moves. There is at most one, unless the options said to play on. */
    public List<Violation> violations() {
        return played.violations();
    }

    /** The moves that were really played, passes included. */
    public List<PlayedMove> moves() {
        return Collections.unmodifiableList(played.moves());
    }

    /** Every capture, in the order of the moves. */
    public List<Capture> captures() {
        return played.captures();
    }

    /** What is wrong or worth knowing in the record, in file order. At most 100 of each code are listed. */
    public List<Diagnostic> diagnostics() {
        return diagnostics.listed();
    }

    /** How many more diagnostics there are of each code. */
    public Map<Code, Integer> omitted() {
        return diagnostics.omitted();
    }

    /**
     * The result that needs no count: what play itself decided, or else a resignation, loss on time or the like that
     * the record gives. {@link Verdict#result} includes the count.
     */
    public Optional<GameResult> result() {
        return Optional.ofNullable(Ruling.withoutCount(played));
    }

    /** The stones on the board when the replay ended. */
    public Position position() {
        return played.position();
    }

    /** The state reached, as a copy of your own that you may play on. */
    public GameState state() {
        Prisoners atStart = requireNonNullElse(played.game().info().settings().prisoners(), Prisoners.NONE);
        return new GameState(settings(), atStart, played.steps(), played.state());
    }

    /** The nodes from the root to the one reached, with their comments, marks and forks. Each call reads them anew. */
    public List<Node> nodes() {
        return LineNodes.of(annotated(), played.moveNumber());
    }

    /**
     * Who leads in the position reached, and who will own each point. Each call takes a few milliseconds on 19x19.
     *
     * @throws InvalidOption in a capture variant, which is not counted
     */
    public Estimate estimate() {
        return new Estimate(Estimates.atEnd(played));
    }

    /**
     * The {@linkplain Estimate#lead estimated lead} at the start and after every move, for a graph. The item at index n
     * is the lead after move n.
     *
     * @throws InvalidOption in a capture variant, which is not counted
     * @throws RefereeException.LimitExceeded past some 1,100 moves on 19x19, or as many points on another board
     */
    public List<Double> leads() {
        return Estimates.leads(played);
    }

    /**
     * The position reached as SVG, described in words for screen readers.
     *
     * @throws InvalidOption if the options show a part of the count, which {@link Verdict#diagram} draws
     */
    public String diagram(DiagramOptions shown, Language language) {
        if (shown.needsCount()) {
            throw new InvalidOption("show", "A replay has no count. Score the game, and draw its verdict.");
        }
        return drawing(shown).svg(language.messages());
    }

    /** The game as clean SGF. The line played is its main line, and the options are written into it. */
    public Sgf sgf() {
        return new Sgf(JudgedGameWriter.write(played));
    }

    ReplayResult played() {
        return played;
    }

    Replay with(ReplayResult scored) {
        return new Replay(game, options, scored);
    }

    GameDiagram drawing(DiagramOptions shown) {
        return new GameDiagram(played, shown.needsNotes() ? annotated() : played.game(), shown);
    }

    private GameRecord annotated() {
        return game.record(options, true);
    }

    /**
     * A move that was really played.
     *
     * @param number its number, from 1; a move that was skipped keeps its own
     * @param move the move
     */
    public record PlayedMove(int number, Move move) {}
}
