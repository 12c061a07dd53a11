package org.goreferee;

import java.util.List;
import java.util.Optional;
import org.goreferee.DiagramOptions.Shown;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.diagram.GameDiagram;
import org.goreferee.life.reading.GroupHints;
import org.goreferee.life.reading.GroupReader;
import org.goreferee.referee.FoundCount;
import org.goreferee.referee.JudgedGameWriter;
import org.goreferee.referee.ScoreResult;
import org.goreferee.referee.SecondOpinion;
import org.jspecify.annotations.Nullable;

/** A scored game. Store its {@link #result}: that is right, or there is none. Immutable. */
public final class Verdict {
    private final Replay replay;
    private final ScoreResult scored;
    private volatile @Nullable List<Group> groups;

    Verdict(Replay replay, ScoreResult scored) {
        this.replay = replay.with(scored.replay());
        this.scored = scored;
    }

    /** The result to store. It is empty wherever there is a doubt, and {@link #noResult} then says why. */
    public Optional<GameResult> result() {
        return Optional.ofNullable(scored.ruling().result());
    }

    /** The winner of the result. Without a result there is still a winner if nothing in doubt could change who it is. */
    public Optional<Color> winner() {
        return Optional.ofNullable(scored.ruling().winner());
    }

    /** Why there is no result. It is empty if there is one. */
    public Optional<NoResult> noResult() {
        return Optional.ofNullable(scored.ruling().noResult());
    }

    /**
     * The count of the position, which may be only an estimate. It is empty in a capture variant, and when the replay
     * stopped at an illegal move or skipped one.
     */
    public Optional<Count> count() {
        return Optional.ofNullable(scored.count()).map(Count::new);
    }

    /** The replay that was counted. Its diagnostics include what the count brought up, such as a disputed result. */
    public Replay replay() {
        return replay;
    }

    /**
     * Every group on the board with its status and its eyes, or none if there is no count. The first call reads the
     * groups that are in doubt, which can take tens of milliseconds. That changes neither the count nor the result.
     */
    public List<Group> groups() {
        List<Group> read = groups;
        if (read == null) {
            FoundCount count = scored.count();
            read = count == null
                    ? List.of()
                    : GroupReader.read(
                            replay.position(),
                            count.score().groups(),
                            count.score().doubts());
            groups = read;
        }
        return read;
    }

    /** The {@linkplain GameState#hints hints} of the position, and the vital point of each critical {@linkplain #groups group}. */
    public List<Hint> hints() {
        GameState state = replay.state();
        return GroupHints.addTo(
                state.hints(),
                groups(),
                state.toPlay(),
                point -> state.examine(Move.stone(state.toPlay(), point)).isEmpty());
    }

    /**
     * The referee's own view of the dead stones, beside those that the options gave or the record marks. It is empty if
     * the referee found them itself. Each call counts the position again.
     */
    public Optional<Opinion> opinion() {
        FoundCount count = scored.count();
        return count == null || count.basis() == Count.Basis.AUTO
                ? Optional.empty()
                : Optional.of(SecondOpinion.on(scored.replay(), count));
    }

    /**
     * The position as SVG, described in words for screen readers.
     *
     * @throws InvalidOption if the options show a part of the count, and there is none
     */
    public String diagram(DiagramOptions shown, Language language) {
        GameDiagram drawing = replay.drawing(shown);
        if (shown.needsCount()) {
            drawing.addCount(requireCount().score());
        }
        if (shown.shown().contains(Shown.KEY_POINTS)) {
            drawing.addKeyPoints(groups());
        }
        return drawing.svg(language.messages());
    }

    /** The game as clean SGF that gives this verdict again. A missing {@code RE} is filled in only with a result. */
    public Sgf sgf() {
        return new Sgf(JudgedGameWriter.write(scored));
    }

    private FoundCount requireCount() {
        FoundCount count = scored.count();
        if (count != null) {
            return count;
        }
        String cause = replay.settings().rules().variant().isCaptureGame()
                ? "A capture variant has no count"
                : "Move " + replay.violations().get(0).move() + " is illegal, so this game has no count";
        throw new InvalidOption("show", cause + ". Leave territory, dead, doubts and key-points out of show.");
    }

    /** Why a game has no result. Where several reasons apply, the first is given. */
    public enum NoResult implements Named {
        /** Nothing was counted: it is a capture variant that nobody has won yet, or a move is illegal. */
        NO_COUNT,
        /** The file has no move and no pass, so it is a problem or a diagram. */
        NO_MOVES,
        /** The record gives another margin than the count. */
        DISPUTED,
        /** The game stopped while points were still open. */
        UNFINISHED,
        /** The record gives no komi, or one that cannot be trusted. */
        KOMI_UNKNOWN,
        /** The record's rules are unknown, or it names none and the winner depends on them. */
        RULES_UNKNOWN,
        /** A part of the record was lost, or its handicap is not the number of Black's stones. */
        RECORD_DOUBTFUL,
        /** The life of a group, a ko or a border is in doubt. */
        UNCLEAR,
        /** The game ended before its last points were filled. The referee played them out, which is an estimate. */
        PLAYED_OUT
    }

    /**
     * Where the referee differs from the dead stones that the players gave.
     *
     * @param differences in reading order; empty if the referee agrees
     * @param given the count with the players' dead stones
     * @param ours the count with the referee's
     */
    public record Opinion(List<Difference> differences, GameResult given, GameResult ours) {
        /**
         * Stones on which the referee and the players differ.
         *
         * @param color whose stones they are
         * @param stones in reading order
         * @param markedDead true if the players took them off, and false if they left them on the board
         * @param status what the referee finds them to be
         * @param confidence how sure the referee is
         */
        public record Difference(
                Color color, List<Point> stones, boolean markedDead, Group.Status status, Confidence confidence) {}

        /** How sure the referee is of a status. */
        public enum Confidence implements Named {
            /** It holds even if one player passes for ever. */
            PROVED,
            /** The referee would rule on it. */
            HIGH,
            /** The group is among the doubts of the referee's own count. */
            LOW
        }
    }
}
