/** Reads a query and a body into checked options. */
@NullMarked
package org.goreferee.http.request;

import org.jspecify.annotations.NullMarked;
