/** Everything meant for people: locales, messages, and the rules text with its examples. */
@NullMarked
package org.goreferee.text;

import org.jspecify.annotations.NullMarked;
