package org.goreferee.sgf;

import java.util.List;
import org.goreferee.board.Point;

/** The points that TB and TW mark. A stone under the opponent's mark is dead. */
public record Territory(List<Point> black, List<Point> white) {}
