/** The SGF grammar with recovery, as a flat tree over the text. It knows no Go. */
@NullMarked
package org.goreferee.sgf.syntax;

import org.jspecify.annotations.NullMarked;
