package org.goreferee.record;

/** A path asks for a variation that the game does not have. The message says where it goes wrong. */
public final class NoSuchLineException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    NoSuchLineException(String message) {
        super(message, null, false, false);
    }
}
