/** The JSON shapes of replies, which are also the source of the OpenAPI schemas. */
@NullMarked
package org.goreferee.api.reply;

import org.jspecify.annotations.NullMarked;
