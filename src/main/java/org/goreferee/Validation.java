package org.goreferee;

import java.util.List;
import java.util.Map;
import org.goreferee.GameFile.Format;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a file.
 *
 * @param valid whether no variation of any game has an error; under strict options, nor a warning
 * @param format the format that it was read in
 * @param charset the name of the charset that it was read in
 * @param games in file order; past the first 10,000, a summary is worked out again each time that it is asked for
 * @param diagnostics what is wrong or worth knowing, in file order; at most 100 of each code
 * @param omitted how many more diagnostics there are of each code
 */
public record Validation(
        boolean valid,
        Format format,
        String charset,
        List<GameSummary> games,
        List<Diagnostic> diagnostics,
        Map<Code, Integer> omitted) {
    /**
     * One game of a file.
     *
     * @param game its number, from 1
     * @param size its board; null if it is not Go, or its size is unusable
     * @param info what its record says
     * @param variant the one that it was judged under
     * @param komi that of the options, or else the record's
     * @param moveCount the moves of its whole main line
     * @param legal whether its main line was read whole, and holds no illegal move
     * @param fingerprint equal for the same game under rotation and mirroring; null if it has no stone
     * @param signature six moves from the 20th to the 71st, equal under rotation and mirroring; null for a shorter game
     */
    public record GameSummary(
            int game,
            @Nullable BoardSize size,
            GameInfo info,
            Variant variant,
            Quarters komi,
            int moveCount,
            boolean legal,
            @Nullable String fingerprint,
            @Nullable String signature) {}
}
