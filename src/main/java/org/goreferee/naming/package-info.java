/** The one rule by which constants are spelled in requests, replies and files. */
@NullMarked
package org.goreferee.naming;

import org.jspecify.annotations.NullMarked;
