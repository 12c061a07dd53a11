/** The URL and the headers as HTTP's RFCs have them, and how long a client may take. */
@NullMarked
package org.goreferee.http.head;

import org.jspecify.annotations.NullMarked;
