package org.goreferee.referee;

import java.util.List;
import org.goreferee.GameFile.Format;
import org.goreferee.diagnostic.Diagnostics;

/**
 * The verdict on a file.
 *
 * @param valid whether no variation of any game has an error
 * @param games in file order; those of a very large collection are worked out again as they are asked for
 */
public record Validation(
        boolean valid, Format format, String charset, List<GameSummary> games, Diagnostics diagnostics) {}
