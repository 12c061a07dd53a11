/** What is particular to SGF in decoding: the CA property, second bytes that look like syntax, and wrappers. */
@NullMarked
package org.goreferee.sgf.decoding;

import org.jspecify.annotations.NullMarked;
