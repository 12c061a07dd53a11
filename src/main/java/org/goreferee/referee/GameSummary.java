package org.goreferee.referee;

import org.goreferee.board.BoardSize;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Variant;
import org.goreferee.sgf.values.GameResult;
import org.jspecify.annotations.Nullable;

/**
 * One game of a validated file.
 *
 * @param size null if the game cannot be played: it is not Go, or SZ is unusable
 * @param moveCount the whole main line as recorded
 * @param legal whether the main line was read whole and holds no illegal move
 */
public record GameSummary(
        int game,
        Variant variant,
        @Nullable BoardSize size,
        Quarters komi,
        int handicap,
        @Nullable String black,
        @Nullable String white,
        @Nullable GameResult result,
        @Nullable String date,
        int moveCount,
        boolean legal,
        @Nullable String fingerprint) {}
