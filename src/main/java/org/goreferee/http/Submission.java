package org.goreferee.http;

import org.goreferee.api.request.GameRequest;
import org.goreferee.i18n.Messages;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was sent, with its checked options.
 *
 * @param bytes the SGF file, unless the game is in the request's {@code sgf} or {@code moves}
 */
record Submission(GameRequest request, byte @Nullable [] bytes, Messages wording) {}
