package org.goreferee.life;

import java.util.List;
import org.goreferee.board.Color;
import org.goreferee.board.Point;

/** Chains of one colour that share one fate for one reason. */
public record Group(Color color, List<Point> stones, GroupStatus status, Reason reason) {}
