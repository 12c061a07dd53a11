/** The three jobs in plain Java: replay, score and validate. */
@NullMarked
package org.goreferee.referee;

import org.jspecify.annotations.NullMarked;
