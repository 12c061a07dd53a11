package org.goreferee.rules;

import org.goreferee.board.Color;

/** A win that play itself decided, with no count. */
public record Outcome(Color winner, Reason reason) {
    public enum Reason {
        CAPTURES("captures"),
        NO_LEGAL_MOVE("no-legal-move"),
        RESIGNATION("resignation");

        private final String id;

        Reason(String id) {
            this.id = id;
        }

        public String id() {
            return id;
        }
    }
}
