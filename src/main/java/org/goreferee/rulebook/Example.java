package org.goreferee.rulebook;

import org.goreferee.Named;

/** Every diagram of the rules text. Its caption has the key {@code caption.} and its name. */
enum Example {
    EMPTY_BOARD,
    FIRST_MOVES,
    LIBERTIES,
    CHAIN,
    DIAGONAL,
    CAPTURE_BEFORE,
    CAPTURE_AFTER,
    CHAIN_CAPTURE_BEFORE,
    CHAIN_CAPTURE_AFTER,
    ATARI,
    ESCAPE,
    LONE_SUICIDE,
    CHAIN_SUICIDE_FORBIDDEN,
    CHAIN_SUICIDE_ALLOWED,
    CAPTURE_FIRST_BEFORE,
    CAPTURE_FIRST_AFTER,
    TIP_CAPTURE,
    TIP_ESCAPE,
    KO_BEFORE,
    KO_TAKEN,
    KO_THREAT,
    KO_RETAKEN,
    CYCLE,
    CYCLE_SIMPLE,
    CYCLE_POSITIONAL,
    CYCLE_SITUATIONAL,
    TERRITORY,
    TWO_EYES,
    ONE_EYE,
    GROUP,
    FALSE_EYE,
    DEAD_STONE,
    UNLIFTED_STONE,
    SEKI,
    FOUR_STONES,
    NINE_STONES,
    COUNTED_GAME,
    GAME_WITH_DEAD_STONES;

    /** What the referee adds to a diagram. */
    enum Highlight {
        NONE,
        LIBERTIES,
        /** Territory, with every stone alive. */
        COUNT,
        /** Territory, with the marked stones agreed dead. */
        COUNT_WITHOUT_MARKED
    }

    String captionKey() {
        return "caption." + Named.spell(name());
    }

    ExampleScript script() {
        return switch (this) {
            case EMPTY_BOARD -> ExampleScript.emptyBoard(9);
            case FIRST_MOVES -> ExampleScript.emptyBoard(9).then("F6", "D4", "G4", "C6", "E7");
            case LIBERTIES -> StartingPositions.LIBERTIES;
            case CHAIN -> StartingPositions.CHAIN;
            case DIAGONAL -> StartingPositions.DIAGONAL.withLetters("D5");
            case CAPTURE_BEFORE -> StartingPositions.ONE_STONE.withLetters("D3");
            case CAPTURE_AFTER -> StartingPositions.ONE_STONE.then("D3");
            case CHAIN_CAPTURE_BEFORE -> StartingPositions.THREE_STONES.withLetters("D1");
            case CHAIN_CAPTURE_AFTER -> StartingPositions.THREE_STONES.then("D1");
            case ATARI -> StartingPositions.TWO_LIBERTIES.then("D3").withTriangles("D4");
            case ESCAPE -> ATARI.script().then("E4");
            case LONE_SUICIDE -> StartingPositions.NO_ROOM.withLetters("C3");
            case CHAIN_SUICIDE_FORBIDDEN, CHAIN_SUICIDE_ALLOWED -> StartingPositions.LAST_OWN_LIBERTY.withLetters("D1");
            case CAPTURE_FIRST_BEFORE ->
                StartingPositions.ROOM_BY_CAPTURE.withLetters("C1").withTriangles("A1");
            case CAPTURE_FIRST_AFTER -> StartingPositions.ROOM_BY_CAPTURE.then("C1");
            case TIP_CAPTURE ->
                StartingPositions.BOTH_IN_ATARI.withLetters("C3").withTriangles("C4", "D4");
            case TIP_ESCAPE ->
                StartingPositions.OWN_STONE_IN_ATARI.withLetters("D3").withTriangles("D4");
            case KO_BEFORE -> StartingPositions.KO.withLetters("D5").withTriangles("C5");
            case KO_TAKEN -> StartingPositions.KO.then("D5").withLetters("C5");
            case KO_THREAT -> KO_TAKEN.script().then("F2", "E3").withLetters("C5");
            case KO_RETAKEN -> KO_THREAT.script().then("C5");
            case CYCLE ->
                StartingPositions.SEND_TWO.then("A1").withLetters("C1").withTriangles("B1");
            case CYCLE_SIMPLE, CYCLE_POSITIONAL, CYCLE_SITUATIONAL ->
                CYCLE.script().then("C1").withLetters("B1");
            case TERRITORY -> StartingPositions.WALLS;
            case TWO_EYES -> StartingPositions.TWO_EYES.withLetters("C1", "E1");
            case ONE_EYE -> StartingPositions.ONE_EYE.withLetters("D1");
            case GROUP -> StartingPositions.TWO_CHAINS.withLetters("A1", "B2");
            case FALSE_EYE ->
                StartingPositions.FALSE_EYE.withLetters("D1", "B1").withTriangles("E1");
            case DEAD_STONE, UNLIFTED_STONE -> StartingPositions.INTRUDER.withTriangles("B5");
            case SEKI -> StartingPositions.SEKI.withLetters("D7", "D6").withTriangles("C7", "E7");
            case FOUR_STONES -> ExampleScript.handicap(9, 4).then("E5");
            case NINE_STONES -> ExampleScript.handicap(19, 9);
            case COUNTED_GAME -> StartingPositions.FINISHED_GAME;
            case GAME_WITH_DEAD_STONES ->
                StartingPositions.GAME_WITH_DEAD_STONES.withPrisoners(3, 5).withTriangles("B9", "H6");
        };
    }

    Highlight highlight() {
        return switch (this) {
            case LIBERTIES, CHAIN, ATARI, ESCAPE -> Highlight.LIBERTIES;
            case TERRITORY, UNLIFTED_STONE, COUNTED_GAME -> Highlight.COUNT;
            case DEAD_STONE, GAME_WITH_DEAD_STONES -> Highlight.COUNT_WITHOUT_MARKED;
            default -> Highlight.NONE;
        };
    }
}
