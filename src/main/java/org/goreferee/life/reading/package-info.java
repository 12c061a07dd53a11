/**
 * Reads groups while play goes on: which live, which are dead, and which hang on one move. {@link
 * org.goreferee.life.reading.GroupReader} is the way in.
 */
@NullMarked
package org.goreferee.life.reading;

import org.jspecify.annotations.NullMarked;
