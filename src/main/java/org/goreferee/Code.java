package org.goreferee;

import org.goreferee.Diagnostic.Severity;

/** Every kind of finding. Clients match on {@link #id()}, so changing a released constant needs an upgrade step in the changelog. */
public enum Code implements Named {
    // The file as a whole
    NO_GAME(Severity.ERROR),
    WRONG_FORMAT(Severity.ERROR),
    TEXT_OUTSIDE_GAME(Severity.WARNING),
    MOVES_OUTSIDE_GAME(Severity.ERROR),
    WRAPPER_REMOVED(Severity.WARNING),

    // Charsets
    CHARSET_GUESSED(Severity.WARNING),
    CHARSET_GUESSED_EARLIER(Severity.WARNING),
    CHARSET_MISMATCH(Severity.WARNING),
    CHARSET_UNKNOWN(Severity.WARNING),
    CHARSET_MIXED(Severity.WARNING),
    CHARSET_UNDECLARED(Severity.INFO),
    CHARSET_DEFAULT(Severity.INFO),
    INVALID_BYTES(Severity.WARNING),

    // What a clean file says about the file that it was written from
    EARLIER_LOSS(Severity.ERROR),
    EARLIER_WARNING(Severity.WARNING),

    // Syntax
    TRUNCATED(Severity.ERROR),
    MISSING_PARENTHESIS(Severity.WARNING),
    EXTRA_PARENTHESIS(Severity.WARNING),
    MISSING_SEMICOLON(Severity.WARNING),
    MISSING_BRACKET(Severity.WARNING),
    UNESCAPED_BRACKET(Severity.WARNING),
    MOVE_INSIDE_TEXT(Severity.INFO),
    STRAY_TEXT(Severity.WARNING),
    PROPERTY_WITHOUT_VALUE(Severity.ERROR),
    VALUE_WITHOUT_PROPERTY(Severity.ERROR),
    EMPTY_VARIATION(Severity.WARNING),
    NODE_AFTER_VARIATION(Severity.WARNING),

    // GIB, NGF and UGF
    DAMAGED_RECORD(Severity.ERROR),
    ENCIPHERED(Severity.ERROR),
    UNREADABLE_VALUE(Severity.WARNING),
    MOVE_COUNT_MISMATCH(Severity.WARNING),
    PLAYERS_DOUBTFUL(Severity.WARNING),
    COMMENTARY_SKIPPED(Severity.WARNING),
    SECOND_GAME_SKIPPED(Severity.WARNING),

    // Properties
    LOWERCASE_IDENTIFIER(Severity.WARNING),
    INVALID_IDENTIFIER(Severity.WARNING),
    UNKNOWN_PROPERTY(Severity.INFO),
    REPEATED_PROPERTY(Severity.WARNING),
    EXTRA_VALUE(Severity.WARNING),
    EMPTY_VALUE(Severity.WARNING),
    INVALID_VALUE(Severity.WARNING),
    NONSTANDARD_VALUE(Severity.WARNING),
    PROPERTY_ALIAS(Severity.WARNING),
    OLD_MARKUP(Severity.INFO),
    MISPLACED_ROOT_PROPERTY(Severity.WARNING),
    REPEATED_GAME_INFO(Severity.WARNING),
    SPLIT_GAME_INFO(Severity.WARNING),
    MOVE_AND_SETUP(Severity.WARNING),
    MOVE_IN_ROOT(Severity.INFO),
    ANNOTATION_WITHOUT_MOVE(Severity.WARNING),
    CONFLICTING_ANNOTATIONS(Severity.WARNING),
    REPEATED_POINT(Severity.WARNING),

    // Board, moves and setup
    NOT_GO(Severity.ERROR),
    BOARD_UNSUPPORTED(Severity.ERROR),
    INVALID_SIZE(Severity.ERROR),
    INVALID_MOVE(Severity.ERROR),
    EXTRA_MOVE(Severity.ERROR),
    INVALID_SETUP(Severity.ERROR),

    // Game information
    MISSING_KOMI(Severity.INFO),
    MISSING_RULES(Severity.INFO),
    UNKNOWN_RULES(Severity.WARNING),
    RULES_UNSUPPORTED(Severity.WARNING),
    RULES_DOUBTFUL(Severity.WARNING),
    KOMI_SCALED(Severity.WARNING),
    KOMI_DOUBTFUL(Severity.WARNING),
    KOMI_INFERRED(Severity.WARNING),
    KOMI_CONTRADICTED(Severity.WARNING),
    RESULT_SCALED(Severity.WARNING),
    AMBIGUOUS_DATE(Severity.WARNING),
    OVERTIME_IN_TIME_LIMIT(Severity.WARNING),
    HANDICAP_INFERRED(Severity.WARNING),
    HANDICAP_MISMATCH(Severity.WARNING),
    HANDICAP_STONES_PLACED(Severity.WARNING),
    HANDICAP_AS_MOVES(Severity.WARNING),

    // The count beside the record
    RESULT_DISPUTED(Severity.WARNING),
    RULES_INFERRED(Severity.INFO),

    // Legality
    GAME_OVER(Severity.ERROR),
    OUT_OF_TURN(Severity.WARNING),
    PASS_NOT_ALLOWED(Severity.ERROR),
    OFF_BOARD(Severity.ERROR),
    OCCUPIED(Severity.ERROR),
    SUICIDE(Severity.ERROR),
    KO(Severity.ERROR),
    SUPERKO(Severity.ERROR),
    LONG_CYCLE(Severity.INFO);

    private final Severity severity;

    Code(Severity severity) {
        this.severity = severity;
    }

    public Severity severity() {
        return severity;
    }
}
