/** Sends problems. */
@NullMarked
package org.goreferee.http.problem;

import org.jspecify.annotations.NullMarked;
