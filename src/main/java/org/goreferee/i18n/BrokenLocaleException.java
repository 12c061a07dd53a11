package org.goreferee.i18n;

/** A locale file or folder that cannot be used. The message names it, the key if there is one, and the cure. */
public final class BrokenLocaleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    BrokenLocaleException(String file, String reason) {
        super(file + ": " + reason);
    }
}
