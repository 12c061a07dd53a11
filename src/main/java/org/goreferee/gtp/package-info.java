/** The referee as an engine of the Go Text Protocol, version 2. */
@NullMarked
package org.goreferee.gtp;

import org.jspecify.annotations.NullMarked;
