package org.goreferee.referee;

/** A user's text as an error message repeats it. */
public final class Excerpt {
    private static final int LONGEST = 60;

    private Excerpt() {}

    public static String clipped(String text) {
        if (text.length() <= LONGEST) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(LONGEST)) ? LONGEST - 1 : LONGEST) + "…";
    }

    static String quoted(String text) {
        return '"' + clipped(text) + '"';
    }
}
