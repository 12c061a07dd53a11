/** Random games with learned odds, and the tree search on top of them. */
@NullMarked
package org.goreferee.life.playout;

import org.jspecify.annotations.NullMarked;
