/** Runs a route's job within the limits on size, time, threads and memory. {@link Jobs} is the way in. */
@NullMarked
package org.goreferee.http.jobs;

import org.jspecify.annotations.NullMarked;
