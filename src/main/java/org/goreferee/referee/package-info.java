/** {@link org.goreferee.referee.Referee}, the one way in, with its options and its results. */
@NullMarked
package org.goreferee.referee;

import org.jspecify.annotations.NullMarked;
