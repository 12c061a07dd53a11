/** Sizes, deadlines, threads and memory: what stands between a connection and a resource. */
@NullMarked
package org.goreferee.http.limits;

import org.jspecify.annotations.NullMarked;
