/** Sets of points, regions, eyes and other local facts about a board. */
@NullMarked
package org.goreferee.life.shape;

import org.jspecify.annotations.NullMarked;
