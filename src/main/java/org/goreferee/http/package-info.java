/** Routes, JSON shapes, problems and limits: the only package that knows Jackson and the rest of Quarkus. */
@NullMarked
package org.goreferee.http;

import org.jspecify.annotations.NullMarked;
