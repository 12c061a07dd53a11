package org.goreferee.api.reply;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.goreferee.Estimate;
import org.goreferee.GameState;
import org.goreferee.Group;
import org.goreferee.Hint;
import org.goreferee.Node;
import org.goreferee.Point;
import org.goreferee.Position.Chain;
import org.goreferee.Replay;
import org.goreferee.Replay.PlayedMove;
import org.goreferee.Sgf;
import org.goreferee.Suggestion;
import org.goreferee.Suggestion.Level;
import org.goreferee.Verdict;
import org.goreferee.Verdict.Opinion;
import org.goreferee.api.request.ExtraFields;
import org.goreferee.api.request.Include;
import org.jspecify.annotations.Nullable;

/** What the library works out for {@code include}. Whatever was not asked for is null. */
public record Included(
        GameState state,
        boolean info,
        @Nullable List<PlayedMove> moves,
        @Nullable List<Point> legalMoves,
        @Nullable List<Chain> chains,
        @Nullable List<Hint> hints,
        @Nullable Suggestion suggestion,
        @Nullable List<Node> nodes,
        @Nullable Sgf sgf,
        @Nullable OfCount ofCount) {
    /** The extras that only a score has. */
    public record OfCount(
            @Nullable List<Group> groups,
            @Nullable Opinion opinion,
            @Nullable Estimate estimate,
            @Nullable List<Double> leads) {}

    public static Included of(Replay replay, ExtraFields asked) {
        return of(replay, asked, GameState::hints, replay::sgf, null);
    }

    public static Included of(Verdict verdict, ExtraFields asked) {
        OfCount ofCount = new OfCount(
                asked.includes(Include.GROUPS) ? verdict.groups() : null,
                asked.includes(Include.OPINION) ? verdict.opinion().orElse(null) : null,
                asked.includes(Include.ESTIMATE) ? verdict.replay().estimate() : null,
                asked.includes(Include.LEADS) ? verdict.replay().leads() : null);
        return of(verdict.replay(), asked, state -> verdict.hints(), verdict::sgf, ofCount);
    }

    private static Included of(
            Replay replay,
            ExtraFields asked,
            Function<GameState, List<Hint>> hints,
            Supplier<Sgf> sgf,
            @Nullable OfCount ofCount) {
        GameState state = replay.state();
        Level level = Objects.requireNonNullElse(asked.level(), Level.STRONG);
        return new Included(
                state,
                asked.includes(Include.INFO),
                asked.includes(Include.MOVES) ? replay.moves() : null,
                asked.includes(Include.LEGAL_MOVES) ? state.legalMoves() : null,
                asked.includes(Include.CHAINS) ? state.chains() : null,
                asked.includes(Include.HINTS) ? hints.apply(state) : null,
                asked.includes(Include.SUGGESTION) ? state.suggest(level).orElse(null) : null,
                asked.includes(Include.NODES) ? replay.nodes() : null,
                asked.includes(Include.SGF) ? sgf.get() : null,
                ofCount);
    }
}
