/** Counting a final position by territory or by area. */
@NullMarked
package org.goreferee.score;

import org.jspecify.annotations.NullMarked;
