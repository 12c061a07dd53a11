package org.goreferee;

/** What the referee throws when it cannot answer. An illegal move is an answer, and is never thrown. */
public abstract sealed class RefereeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The input is at fault, so there is no stack trace to fill in. */
    private RefereeException(String message) {
        super(message, null, false, false);
    }

    /** An input is larger than a stated limit allows. */
    public static final class LimitExceeded extends RefereeException {

        private static final long serialVersionUID = 1L;

        /** What is limited. */
        public enum Limit {
            /** Bytes in one file. */
            FILE_BYTES("fileBytes", "bytes in one file"),
            /** Nodes in one file. */
            FILE_NODES("fileNodes", "nodes in one file"),
            /** Bytes added to one file by decoding it to UTF-8. */
            DECODED_GROWTH("decodedGrowth", "bytes added to one file by decoding it to UTF-8"),
            /** Games outside ASCII in one file that is not UTF-8. */
            LEGACY_GAMES("legacyGames", "games outside ASCII in one file that is not UTF-8"),
            /** Properties in one node. */
            NODE_PROPERTIES("nodeProperties", "properties in one node"),
            /** Points set up in one file. */
            SETUP_POINTS("setupPoints", "points set up in one file"),
            /** Points set up in one line after its first fork. */
            VARIATION_SETUP("variationSetup", "points set up in one line after its first fork"),
            /** Points changed or searched for liberties in one file. */
            BOARD_WORK("boardWork", "points changed or searched for liberties in one file"),
            /** Stones captured in one line of play. */
            CAPTURED_STONES("capturedStones", "stones captured in one line of play"),
            /** Moves in one line of play. */
            LINE_MOVES("lineMoves", "moves in one line of play"),
            /** Nodes, branches, marks and labels in one line of play. */
            LINE_ANNOTATIONS("lineAnnotations", "nodes, branches, marks and labels in one line of play"),
            /** Bytes of comments, names and labels in one line of play. */
            LINE_TEXT("lineText", "bytes of comments, names and labels in one line of play"),
            /** Points in all positions whose lead is estimated. */
            LEAD_POINTS("leadPoints", "points in all positions whose lead is estimated"),
            /** Bytes sent in one batch. */
            BATCH_BYTES("batchBytes", "bytes sent in one batch"),
            /** Bytes unpacked from one batch. */
            BATCH_UNPACKED_BYTES("batchUnpackedBytes", "bytes unpacked from one batch"),
            /** Files in one batch. */
            BATCH_FILES("batchFiles", "files in one batch");

            private final String id;
            private final String unit;

            Limit(String id, String unit) {
                this.id = id;
                this.unit = unit;
            }

            /** The published name. */
            public String id() {
                return id;
            }
        }

        private final Limit limit;
        private final long maximum;

        /** Names the limit and its value. */
        public LimitExceeded(Limit limit, long maximum) {
            super("The limit " + limit.id + " allows at most " + maximum + " " + limit.unit + ".");
            this.limit = limit;
            this.maximum = maximum;
        }

        /** The limit that was passed. */
        public Limit limit() {
            return limit;
        }

        /** The most that it allows. */
        public long maximum() {
            return maximum;
        }
    }

    /** An option is wrong, or does not fit the game or another option. */
    public static final class InvalidOption extends RefereeException {
        private static final long serialVersionUID = 1L;

        private final String option;
        private final String advice;

        /** Dots name a part of an option, as in {@code setup.white.3}. The advice says what would be right. */
        public InvalidOption(String option, String advice) {
            super(advice);
            this.option = option;
            this.advice = advice;
        }

        /** The name of the option, as the HTTP API spells it. */
        public String option() {
            return option;
        }

        /** What is wrong and what would be right, in English. */
        public String advice() {
            return advice;
        }
    }

    /** A file has no game, or the line to be played has lost a move. */
    public static final class UnreadableGame extends RefereeException {
        private static final long serialVersionUID = 1L;

        private final transient Diagnostic diagnostic;

        /** Names the cause. */
        public UnreadableGame(Diagnostic diagnostic) {
            super(diagnostic.code().id());
            this.diagnostic = diagnostic;
        }

        /** The cause and its place. {@link Language#describe(Diagnostic)} puts it in words. */
        public Diagnostic diagnostic() {
            return diagnostic;
        }
    }
}
