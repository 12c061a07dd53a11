package org.goreferee.life;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Group;
import org.goreferee.Group.Reason;
import org.goreferee.Point;

/** Chains of one colour that share one fate for one reason. */
public record ChainGroup(Color color, List<Point> stones, Group.Status status, Reason reason) {}
