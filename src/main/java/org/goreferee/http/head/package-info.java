/** The URL and the headers of a request. */
@NullMarked
package org.goreferee.http.head;

import org.jspecify.annotations.NullMarked;
