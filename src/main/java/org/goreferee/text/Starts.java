package org.goreferee.text;

import static org.goreferee.board.Color.BLACK;
import static org.goreferee.board.Color.WHITE;

/** The positions that the examples start from, each with the player to move. */
final class Starts {
    static final Script LIBERTIES = Script.from(BLACK, """
            . . . . . . X
            . . . . . . .
            . . . . . . .
            . . . X . . .
            . . . . . . .
            X . . . . . .
            . . . . . . .
            """);

    static final Script CHAIN = Script.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . . X . . .
            . . . X X . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final Script DIAGONAL = Script.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . X . . . .
            . . . X . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final Script ONE_STONE = Script.from(BLACK, """
            . . . . .
            . . X . .
            . X O . .
            . . X . .
            . . . . .
            """);

    static final Script THREE_STONES = Script.from(BLACK, """
            . . . . .
            . . . . .
            . . X . .
            . X O X .
            X O O . .
            """);

    static final Script TWO_LIBERTIES = Script.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . . X . . .
            . . X O . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final Script NO_ROOM = Script.from(WHITE, """
            . . . . .
            . . X . .
            . X . X .
            . . X . .
            . . . . .
            """);

    static final Script LAST_OWN_LIBERTY = Script.from(WHITE, """
            . . . . .
            . . . . .
            . . . . .
            . X X X .
            X O O . X
            """);

    static final Script ROOM_BY_CAPTURE = Script.from(WHITE, """
            . . . . .
            . . . . .
            . . . . .
            O O X X .
            X X . X .
            """);

    static final Script BOTH_IN_ATARI = Script.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . X O . . .
            . X O X O . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final Script OWN_STONE_IN_ATARI = Script.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . X . O . . .
            . . O X O . .
            . X . . . . .
            . . . . . X .
            . . . . . . .
            """);

    static final Script KO = Script.from(BLACK, """
            . . . . . . .
            . . X O . . .
            . X O . O . .
            . . X O . . .
            . . . . . . .
            . . . O X . .
            . . . . O . .
            """);

    static final Script SEND_TWO = Script.from(BLACK, """
            . . . . .
            . . . . .
            . O X . .
            O O X X .
            . X . X .
            """);

    static final Script WALLS = Script.from(BLACK, """
            . . X O . . .
            . . X O . . .
            . . X O O . .
            . . X X O . .
            . . . X O . .
            . . X X O . .
            . . X O O . .
            """);

    static final Script INTRUDER = Script.from(BLACK, """
            . . X O . . .
            . . X O . . .
            . O X O O . .
            . . X X O . .
            . . . X O . .
            . . X X O . .
            . . X O O . .
            """);

    static final Script TWO_EYES = Script.from(WHITE, """
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            O O O O O O O
            O X X X X X O
            O X . X . X O
            """);

    static final Script ONE_EYE = Script.from(WHITE, """
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            O O O O O O O
            O X X X X X O
            O X X . X X O
            """);

    static final Script SEKI = Script.from(BLACK, """
            . X O . X O .
            . X O . X O .
            . X O O X O .
            . X X X O O .
            . . . X O . .
            . . . X O . .
            . . . X O . .
            """);

    static final Script FINISHED_GAME = Script.from(BLACK, """
            . . . X X O . . .
            . . . X O O . . .
            . . X X X O O . .
            X X X O X X O . .
            . X O O O X O O O
            . X X X O O O . O
            . . X X O O O . .
            . . . X X X O . .
            . . . X X O O . .
            """);

    private Starts() {}
}
