/** A game as a plain value, whatever format it came in. */
@NullMarked
package org.goreferee.record;

import org.jspecify.annotations.NullMarked;
