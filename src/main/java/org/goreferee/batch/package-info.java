/** Archives in, results out in order, in memory that does not grow with the archive. */
@NullMarked
package org.goreferee.batch;

import org.jspecify.annotations.NullMarked;
