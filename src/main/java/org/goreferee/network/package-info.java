/** A small convolutional network that estimates who will own each point, and the inputs that it is given. */
@NullMarked
package org.goreferee.network;

import org.jspecify.annotations.NullMarked;
