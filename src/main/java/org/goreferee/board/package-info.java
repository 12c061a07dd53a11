/** Points, colours, chains, liberties and the position's hash, with play and undo. */
@NullMarked
package org.goreferee.board;

import org.jspecify.annotations.NullMarked;
