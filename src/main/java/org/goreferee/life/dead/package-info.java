/** Which stones are dead. {@link org.goreferee.life.dead.DeadStoneFinder} is the way in. */
@NullMarked
package org.goreferee.life.dead;

import org.jspecify.annotations.NullMarked;
