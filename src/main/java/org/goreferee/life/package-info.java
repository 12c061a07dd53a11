/** The status of each chain, and what follows from it: groups, sekis, kos, open areas and doubts. */
@NullMarked
package org.goreferee.life;

import org.jspecify.annotations.NullMarked;
