/** A sparring partner for beginners, in the teaching variants. */
@NullMarked
package org.goreferee.opponent;

import org.jspecify.annotations.NullMarked;
