/** Every refusal, as an RFC 9457 problem. */
@NullMarked
package org.goreferee.api.problem;

import org.jspecify.annotations.NullMarked;
