/** What can be wrong with an input and where, without wording. */
@NullMarked
package org.goreferee.diagnostic;

import org.jspecify.annotations.NullMarked;
