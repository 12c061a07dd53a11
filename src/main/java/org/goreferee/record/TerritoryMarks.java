package org.goreferee.record;

import java.util.List;
import org.goreferee.Point;

/** The points that TB and TW mark. A stone under the opponent's mark is dead. */
public record TerritoryMarks(List<Point> black, List<Point> white) {
    public int size() {
        return black.size() + white.size();
    }
}
