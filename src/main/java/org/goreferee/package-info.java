/**
 * The Java API of Go Referee. All other packages are internal.
 *
 * <ul>
 *   <li>{@link org.goreferee.Referee} is the way in. It reads a {@link org.goreferee.GameFile}, which holds
 *       {@link org.goreferee.Game}s.
 *   <li>Replaying a game gives a {@link org.goreferee.Replay}, scoring it a {@link org.goreferee.Verdict}, and
 *       checking a file a {@link org.goreferee.Validation}.
 *   <li>{@link org.goreferee.GameState} judges a game move by move.
 *   <li>{@link org.goreferee.Language} puts any of the answers in words.
 * </ul>
 */
@NullMarked
package org.goreferee;

import org.jspecify.annotations.NullMarked;
