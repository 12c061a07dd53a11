package org.goreferee.rules;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Point;

/** The stones that one move took off the board. After a suicide, {@code by} is the mover's opponent. */
public record Capture(int move, Color by, Point point, List<Point> stones) {}
