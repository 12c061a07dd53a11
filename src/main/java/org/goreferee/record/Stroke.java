package org.goreferee.record;

import org.goreferee.Point;

/** A straight line between two points. An arrow has its head at {@code to}. */
public record Stroke(Point from, Point to, boolean isArrow) {}
