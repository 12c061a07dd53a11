package org.goreferee.rules;

/** How a game comes to its end. */
public enum Ending {
    /** Nobody may pass; enough captures win, and a player with no legal move loses. */
    CAPTURES,
    /** Two passes are final, and stones that could be captured are lifted. */
    FINAL_PASSES,
    /** Two passes are final, and every stone on the board counts as alive. */
    FINAL_PASSES_ALL_ALIVE,
    /** Two passes stop play for an agreement on dead stones; play may resume in turn. */
    AGREEMENT,
    /** The same, but either colour may be the first to resume. */
    AGREEMENT_EITHER_RESUMES;

    public boolean passesAreFinal() {
        return this == FINAL_PASSES || this == FINAL_PASSES_ALL_ALIVE;
    }
}
