/** Reads a query and a body into checked options. */
@NullMarked
package org.goreferee.api.request;

import org.jspecify.annotations.NullMarked;
