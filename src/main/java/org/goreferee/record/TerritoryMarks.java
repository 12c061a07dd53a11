package org.goreferee.record;

import java.util.List;
import org.goreferee.Point;

/**
 * The points that TB and TW mark. A stone under the opponent's mark is dead.
 *
 * @param bothSides false if the node has only one of TB and TW. Then the marks are not the players' whole agreement
 */
public record TerritoryMarks(List<Point> black, List<Point> white, boolean bothSides) {
    public TerritoryMarks(List<Point> black, List<Point> white) {
        this(black, white, true);
    }

    public int size() {
        return black.size() + white.size();
    }
}
