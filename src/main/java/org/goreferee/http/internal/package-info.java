/** All that reaches into the internals of Quarkus, Vert.x or Netty. Each class says which public hook is missing. */
@NullMarked
package org.goreferee.http.internal;

import org.jspecify.annotations.NullMarked;
