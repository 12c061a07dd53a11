package org.goreferee.api.problem;

/** A user's text as an error message repeats it. */
public final class Excerpt {
    private static final int MAX_LENGTH = 60;

    private Excerpt() {}

    public static String clipped(String text) {
        if (text.length() <= MAX_LENGTH) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(MAX_LENGTH)) ? MAX_LENGTH - 1 : MAX_LENGTH) + "…";
    }

    public static String quoted(String text) {
        return '"' + clipped(text) + '"';
    }
}
