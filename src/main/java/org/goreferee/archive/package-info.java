/** The entries of an upload, in order: the files of a zip or tar, the games of a collection, or the lines of NDJSON. */
@NullMarked
package org.goreferee.archive;

import org.jspecify.annotations.NullMarked;
