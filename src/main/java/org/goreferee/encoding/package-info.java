/** From the bytes that were sent to UTF-8 text: charsets, wrappers and files of other kinds. */
@NullMarked
package org.goreferee.encoding;

import org.jspecify.annotations.NullMarked;
