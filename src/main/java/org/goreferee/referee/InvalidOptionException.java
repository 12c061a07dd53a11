package org.goreferee.referee;

/** An option is wrong, or does not fit the game or another option. */
public final class InvalidOptionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String pointer;
    private final String advice;

    /** The pointer is the option's place in a JSON request, and the advice says what would be right. */
    public InvalidOptionException(String pointer, String advice) {
        super(advice, null, false, false);
        this.pointer = pointer;
        this.advice = advice;
    }

    public String pointer() {
        return pointer;
    }

    public String advice() {
        return advice;
    }
}
