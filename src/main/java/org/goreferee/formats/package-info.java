/** The records of the Go servers that do not write SGF: Tygem's GIB, WBaduk's NGF and Pandanet's UGF. */
@NullMarked
package org.goreferee.formats;

import org.jspecify.annotations.NullMarked;
