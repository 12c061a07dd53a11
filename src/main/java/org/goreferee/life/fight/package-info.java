/** Exact reading of the fight for one chain: the fight as a small graph, and the proof search that solves it. */
@NullMarked
package org.goreferee.life.fight;

import org.jspecify.annotations.NullMarked;
