package org.goreferee;

import org.goreferee.Diagnostic.Place;
import org.jspecify.annotations.Nullable;

/**
 * Why a move is illegal.
 *
 * @param move its number, from 1
 * @param point null for a pass or a resignation
 * @param repeatsMove for ko and superko, the move after which that board stood before; 0 is the start
 * @param resignation whether a player resigned a game that was over, which is no move
 * @param place null unless the move came from a file
 */
public record Violation(
        Code code,
        int move,
        Color color,
        @Nullable Point point,
        @Nullable Integer repeatsMove,
        boolean resignation,
        @Nullable Place place)
        implements Move.Result {}
