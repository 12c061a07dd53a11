/**
 * The Java API of Go Referee. {@link org.goreferee.Named} is how its constants are spelled.
 */
@NullMarked
package org.goreferee;

import org.jspecify.annotations.NullMarked;
