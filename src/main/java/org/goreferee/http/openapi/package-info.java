/** Completes the OpenAPI document at build time. */
@NullMarked
package org.goreferee.http.openapi;

import org.jspecify.annotations.NullMarked;
