package org.goreferee.referee;

import org.goreferee.diagnostic.Diagnostic;

/** A file has no game, or the line to be played has lost a move. */
public final class UnreadableGameException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic diagnostic;

    UnreadableGameException(Diagnostic diagnostic) {
        super(diagnostic.code().id(), null, false, false);
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
