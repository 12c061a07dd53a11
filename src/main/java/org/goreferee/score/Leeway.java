package org.goreferee.score;

/**
 * How many points more than the count gives them each player could get, if all that is in doubt went their way.
 */
public record Leeway(int black, int white) {
    public static final Leeway NONE = new Leeway(0, 0);
}
