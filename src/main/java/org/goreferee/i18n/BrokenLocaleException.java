package org.goreferee.i18n;

/** A locale file or folder that cannot be used. The message names the file, the key if there is one, and what to do. */
public final class BrokenLocaleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    BrokenLocaleException(String file, String reason) {
        super(file + ": " + reason);
    }
}
