package org.goreferee.board;

import java.util.List;

/** Solidly connected stones and the empty points beside them, both in reading order. */
public record Chain(Color color, List<Point> stones, List<Point> liberties) {
    public Chain {
        stones = List.copyOf(stones);
        liberties = List.copyOf(liberties);
    }

    public boolean inAtari() {
        return liberties.size() == 1;
    }
}
