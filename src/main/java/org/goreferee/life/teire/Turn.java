package org.goreferee.life.teire;

import org.goreferee.board.Grid;

/** What one player adds after the record ends: a stone, a stone with the defences that it needs, or nothing. */
record Turn(int color, int[] points) {
    static Turn at(int color, int point) {
        return new Turn(color, new int[] {point});
    }

    static Turn pass(int color) {
        return new Turn(color, new int[0]);
    }

    boolean isPass() {
        return points.length == 0;
    }

    int firstPoint() {
        return isPass() ? Grid.NONE : points[0];
    }
}
