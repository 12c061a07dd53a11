/** The rules text of each variant, with examples that the referee plays and counts. */
@NullMarked
package org.goreferee.rulebook;

import org.jspecify.annotations.NullMarked;
