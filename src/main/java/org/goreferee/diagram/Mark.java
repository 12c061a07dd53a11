package org.goreferee.diagram;

import org.goreferee.Named;

/**
 * A sign drawn on a point or on the stone there. Later ones are drawn over earlier ones. The id is the class of its
 * group in the SVG, which style sheets may rely on.
 */
public enum Mark implements Named {
    SELECTED,
    DOUBT,
    BLACK_TERRITORY,
    WHITE_TERRITORY,
    DEAD,
    LIBERTY,
    KEY_POINT,
    TRIANGLE,
    SQUARE,
    CIRCLE,
    CROSS,
    LAST_MOVE
}
