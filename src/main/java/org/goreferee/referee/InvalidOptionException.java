package org.goreferee.referee;

/** An option is wrong, or does not fit the game or another option. */
public final class InvalidOptionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String option;
    private final String advice;

    /** Dots name a part of an option, as in {@code setup.white.3}. The advice says what would be right. */
    public InvalidOptionException(String option, String advice) {
        super(advice, null, false, false);
        this.option = option;
        this.advice = advice;
    }

    public String option() {
        return option;
    }

    public String advice() {
        return advice;
    }
}
