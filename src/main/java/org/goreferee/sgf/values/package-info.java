/** The many spellings of komi, results, dates, times and rules in real files. */
@NullMarked
package org.goreferee.sgf.values;

import org.jspecify.annotations.NullMarked;
