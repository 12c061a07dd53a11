/** What happens before a route runs: connections, the URL and the headers, and refusals. */
@NullMarked
package org.goreferee.http.head;

import org.jspecify.annotations.NullMarked;
