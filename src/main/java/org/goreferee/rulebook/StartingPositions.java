package org.goreferee.rulebook;

import static org.goreferee.Color.BLACK;
import static org.goreferee.Color.WHITE;

/** The positions that the examples start from, each with the player to move. */
final class StartingPositions {
    static final ExampleScript LIBERTIES = ExampleScript.from(BLACK, """
            . . . . . . X
            . . . . . . .
            . . . . . . .
            . . . X . . .
            . . . . . . .
            X . . . . . .
            . . . . . . .
            """);

    static final ExampleScript CHAIN = ExampleScript.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . . X . . .
            . . . X X . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final ExampleScript DIAGONAL = ExampleScript.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . X . . . .
            . . . X . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final ExampleScript ONE_STONE = ExampleScript.from(BLACK, """
            . . . . .
            . . X . .
            . X O . .
            . . X . .
            . . . . .
            """);

    static final ExampleScript THREE_STONES = ExampleScript.from(BLACK, """
            . . . . .
            . . . . .
            . . X . .
            . X O X .
            X O O . .
            """);

    static final ExampleScript TWO_LIBERTIES = ExampleScript.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . . X . . .
            . . X O . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final ExampleScript NO_ROOM = ExampleScript.from(WHITE, """
            . . . . .
            . . X . .
            . X . X .
            . . X . .
            . . . . .
            """);

    static final ExampleScript LAST_OWN_LIBERTY = ExampleScript.from(WHITE, """
            . . . . .
            . . . . .
            . . . . .
            . X X X .
            X O O . X
            """);

    static final ExampleScript ROOM_BY_CAPTURE = ExampleScript.from(WHITE, """
            . . . . .
            . . . . .
            . . . . .
            O O X X .
            X X . X .
            """);

    static final ExampleScript BOTH_IN_ATARI = ExampleScript.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . . X O . . .
            . X O X O . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            """);

    static final ExampleScript OWN_STONE_IN_ATARI = ExampleScript.from(BLACK, """
            . . . . . . .
            . . . . . . .
            . X . O . . .
            . . O X O . .
            . X . . . . .
            . . . . . X .
            . . . . . . .
            """);

    static final ExampleScript KO = ExampleScript.from(BLACK, """
            . . . . . . .
            . . X O . . .
            . X O . O . .
            . . X O . . .
            . . . . . . .
            . . . O X . .
            . . . . O . .
            """);

    static final ExampleScript SEND_TWO = ExampleScript.from(BLACK, """
            . . . . .
            . . . . .
            . O X . .
            O O X X .
            . X . X .
            """);

    static final ExampleScript WALLS = ExampleScript.from(BLACK, """
            . . X O . . .
            . . X O . . .
            . . X O O . .
            . . X X O . .
            . . . X O . .
            . . X X O . .
            . . X O O . .
            """);

    static final ExampleScript INTRUDER = ExampleScript.from(BLACK, """
            . . X O . . .
            . . X O . . .
            . O X O O . .
            . . X X O . .
            . . . X O . .
            . . X X O . .
            . . X O O . .
            """);

    static final ExampleScript TWO_EYES = ExampleScript.from(WHITE, """
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            O O O O O O O
            O X X X X X O
            O X . X . X O
            """);

    static final ExampleScript ONE_EYE = ExampleScript.from(WHITE, """
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            O O O O O O O
            O X X X X X O
            O X X . X X O
            """);

    static final ExampleScript TWO_CHAINS = ExampleScript.from(WHITE, """
            . . . . . . .
            . . . . . . .
            . . . . . . .
            O O O . . . .
            X X O O . . .
            X . X O . . .
            . X X O . . .
            """);

    static final ExampleScript FALSE_EYE = ExampleScript.from(WHITE, """
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            O O O O O . .
            X X X X O O O
            X . X . X X O
            """);

    static final ExampleScript SEKI = ExampleScript.from(BLACK, """
            . X O . X O .
            . X O . X O .
            . X O O X O .
            . X X X O O .
            . . . X O . .
            . . . X O . .
            . . . X O . .
            """);

    static final ExampleScript FINISHED_GAME = ExampleScript.from(BLACK, """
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

    static final ExampleScript GAME_WITH_DEAD_STONES = ExampleScript.from(BLACK, """
            . O . X X O . . .
            . O X . X O . . .
            X X X . X O O O O
            . . . . X X O X .
            . . . X X O O . .
            . . . X O O . O O
            . . X X O . O . .
            . . X O O . O . .
            . . X X O . . . .
            """);

    private StartingPositions() {}
}
