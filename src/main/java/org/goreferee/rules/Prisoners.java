package org.goreferee.rules;

import org.goreferee.Color;

/** The stones that each player has taken. */
public record Prisoners(int black, int white) {
    public static final Prisoners NONE = new Prisoners(0, 0);

    public int takenBy(Color color) {
        return color == Color.BLACK ? black : white;
    }
}
