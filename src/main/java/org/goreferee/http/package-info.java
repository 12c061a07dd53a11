/** The service's routes, and the beans behind them. A route hands its request to {@code api}, which calls the library. */
@NullMarked
package org.goreferee.http;

import org.jspecify.annotations.NullMarked;
