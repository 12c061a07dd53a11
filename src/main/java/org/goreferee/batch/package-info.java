/** Validates, scores or cleans every entry of an upload on several threads, for the routes and the command line alike. */
@NullMarked
package org.goreferee.batch;

import org.jspecify.annotations.NullMarked;
