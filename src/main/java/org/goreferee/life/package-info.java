/** Which stones are dead or in seki, and which points need a defence. */
@NullMarked
package org.goreferee.life;

import org.jspecify.annotations.NullMarked;
