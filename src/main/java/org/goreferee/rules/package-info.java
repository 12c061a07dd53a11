/** Variants as data, and the replay of a record under one: turn, repetition and the end of the game. */
@NullMarked
package org.goreferee.rules;

import org.jspecify.annotations.NullMarked;
