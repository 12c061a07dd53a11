/** Archives in, results out in order, in memory that does not grow with the archive. */
@NullMarked
package org.goreferee.archive;

import org.jspecify.annotations.NullMarked;
