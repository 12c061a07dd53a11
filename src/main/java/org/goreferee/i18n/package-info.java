/** The messages of every language, and the choice among the languages. */
@NullMarked
package org.goreferee.i18n;

import org.jspecify.annotations.NullMarked;
