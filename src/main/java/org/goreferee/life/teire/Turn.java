package org.goreferee.life.teire;

import org.goreferee.board.Grid;

/** What one player adds after the record ends: a stone, a stone with the defences that it needs, or nothing. */
record Turn(int stone, int[] points) {
    static Turn at(int stone, int index) {
        return new Turn(stone, new int[] {index});
    }

    static Turn pass(int stone) {
        return new Turn(stone, new int[0]);
    }

    boolean isPass() {
        return points.length == 0;
    }

    int firstPoint() {
        return isPass() ? Grid.NONE : points[0];
    }
}
