package org.goreferee.referee;

import org.goreferee.diagnostic.Place;
import org.goreferee.rules.Violation;
import org.jspecify.annotations.Nullable;

/**
 * A violation as it was found in a game.
 *
 * @param place null in a move list
 * @param resignation whether a player resigned a game that was over, which is no move
 */
public record Foul(Violation violation, @Nullable Place place, boolean resignation) {}
