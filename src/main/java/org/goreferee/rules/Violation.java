package org.goreferee.rules;

import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.jspecify.annotations.Nullable;

/**
 * Why a move is illegal.
 *
 * @param move its number, from 1
 * @param point null for a pass or a resignation
 * @param repeatsMove for ko and superko, the move after which that board stood before; 0 is the start
 */
public record Violation(
        Code code,
        int move,
        Color color,
        @Nullable Point point,
        @Nullable Integer repeatsMove) {
    /** In the order in which they are checked. */
    public enum Code {
        GAME_OVER("game-over"),
        OUT_OF_TURN("out-of-turn"),
        PASS_NOT_ALLOWED("pass-not-allowed"),
        OFF_BOARD("off-board"),
        OCCUPIED("occupied"),
        SUICIDE("suicide"),
        KO("ko"),
        SUPERKO("superko");

        private final String id;

        Code(String id) {
            this.id = id;
        }

        public String id() {
            return id;
        }
    }
}
