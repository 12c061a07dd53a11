/** Turns the bytes of a file, in any format, into UTF-8 text with lines and columns. */
@NullMarked
package org.goreferee.encoding;

import org.jspecify.annotations.NullMarked;
