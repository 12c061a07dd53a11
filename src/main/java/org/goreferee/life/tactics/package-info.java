/** Whether a chain that is short of liberties can be captured. */
@NullMarked
package org.goreferee.life.tactics;

import org.jspecify.annotations.NullMarked;
