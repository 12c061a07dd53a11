/** Every refusal, as an RFC 9457 problem. */
@NullMarked
package org.goreferee.http.problem;

import org.jspecify.annotations.NullMarked;
