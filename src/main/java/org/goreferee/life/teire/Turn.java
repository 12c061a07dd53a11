package org.goreferee.life.teire;

import org.goreferee.board.Grid;

/**
 * What one player adds after the record ends: a stone, a stone with the defences that it needs, or nothing.
 *
 * @param isDefence whether it answers a threat
 */
record Turn(int color, int[] points, boolean isDefence) {
    static Turn at(int color, int point) {
        return new Turn(color, new int[] {point}, false);
    }

    static Turn pass(int color) {
        return new Turn(color, new int[0], false);
    }

    boolean isPass() {
        return points.length == 0;
    }

    int firstPoint() {
        return isPass() ? Grid.NONE : points[0];
    }
}
