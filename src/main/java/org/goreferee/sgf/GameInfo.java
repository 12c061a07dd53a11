package org.goreferee.sgf;

import org.goreferee.board.BoardSize;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Variant;
import org.goreferee.sgf.values.GameResult;
import org.jspecify.annotations.Nullable;

/**
 * What a record says about its game, normalised. What it leaves out, or says unreadably, is null.
 *
 * @param size null only if the game cannot be played: it is not Go, or SZ is unusable
 */
public record GameInfo(
        @Nullable BoardSize size,
        @Nullable Variant variant,
        @Nullable Quarters komi,
        int handicap,
        @Nullable String black,
        @Nullable String white,
        @Nullable GameResult result,
        @Nullable String date,
        StoredSettings settings) {}
