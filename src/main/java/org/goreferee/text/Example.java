package org.goreferee.text;

import java.util.Locale;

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
    DEAD_STONE,
    UNLIFTED_STONE,
    SEKI,
    FOUR_STONES,
    NINE_STONES,
    COUNTED_GAME;

    /** What the referee adds to a diagram. */
    enum Overlay {
        NONE,
        LIBERTIES,
        /** Territory, with every stone alive. */
        COUNT,
        /** Territory, with the marked stones agreed dead. */
        COUNT_WITHOUT_MARKED
    }

    String captionKey() {
        return "caption." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Script script() {
        return switch (this) {
            case EMPTY_BOARD -> Script.emptyBoard(9);
            case FIRST_MOVES -> Script.emptyBoard(9).then("F6", "D4", "G4", "C6", "E7");
            case LIBERTIES -> Starts.LIBERTIES;
            case CHAIN -> Starts.CHAIN;
            case DIAGONAL -> Starts.DIAGONAL.lettering("D5");
            case CAPTURE_BEFORE -> Starts.ONE_STONE.lettering("D3");
            case CAPTURE_AFTER -> Starts.ONE_STONE.then("D3");
            case CHAIN_CAPTURE_BEFORE -> Starts.THREE_STONES.lettering("D1");
            case CHAIN_CAPTURE_AFTER -> Starts.THREE_STONES.then("D1");
            case ATARI -> Starts.TWO_LIBERTIES.then("D3").marking("D4");
            case ESCAPE -> ATARI.script().then("E4");
            case LONE_SUICIDE -> Starts.NO_ROOM.lettering("C3");
            case CHAIN_SUICIDE_FORBIDDEN, CHAIN_SUICIDE_ALLOWED -> Starts.LAST_OWN_LIBERTY.lettering("D1");
            case CAPTURE_FIRST_BEFORE -> Starts.ROOM_BY_CAPTURE.lettering("C1").marking("A1");
            case CAPTURE_FIRST_AFTER -> Starts.ROOM_BY_CAPTURE.then("C1");
            case TIP_CAPTURE -> Starts.BOTH_IN_ATARI.lettering("C3").marking("C4", "D4");
            case TIP_ESCAPE -> Starts.OWN_STONE_IN_ATARI.lettering("D3").marking("D4");
            case KO_BEFORE -> Starts.KO.lettering("D5").marking("C5");
            case KO_TAKEN -> Starts.KO.then("D5").lettering("C5");
            case KO_THREAT -> KO_TAKEN.script().then("F2", "E3").lettering("C5");
            case KO_RETAKEN -> KO_THREAT.script().then("C5");
            case CYCLE -> Starts.SEND_TWO.then("A1").lettering("C1").marking("B1");
            case CYCLE_SIMPLE, CYCLE_POSITIONAL, CYCLE_SITUATIONAL ->
                CYCLE.script().then("C1").lettering("B1");
            case TERRITORY -> Starts.WALLS;
            case TWO_EYES -> Starts.TWO_EYES.lettering("C1", "E1");
            case ONE_EYE -> Starts.ONE_EYE.lettering("D1");
            case DEAD_STONE, UNLIFTED_STONE -> Starts.INTRUDER.marking("B5");
            case SEKI -> Starts.SEKI.lettering("D7", "D6").marking("C7", "E7");
            case FOUR_STONES -> Script.handicap(9, 4).then("E5");
            case NINE_STONES -> Script.handicap(19, 9);
            case COUNTED_GAME -> Starts.FINISHED_GAME;
        };
    }

    Overlay overlay() {
        return switch (this) {
            case LIBERTIES, CHAIN, ATARI, ESCAPE -> Overlay.LIBERTIES;
            case TERRITORY, UNLIFTED_STONE, COUNTED_GAME -> Overlay.COUNT;
            case DEAD_STONE -> Overlay.COUNT_WITHOUT_MARKED;
            default -> Overlay.NONE;
        };
    }
}
