/** SGF as Go: games, their information and moves, server dialects, and the writer. */
@NullMarked
package org.goreferee.sgf;

import org.jspecify.annotations.NullMarked;
