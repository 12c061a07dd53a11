package org.goreferee.api;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Language;
import org.goreferee.api.request.GameRequest;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was sent, with its request.
 *
 * @param bytes the file, unless the game is in the request's {@code sgf} or {@code moves}
 * @param language that of the reply
 */
@Schema(hidden = true)
public record Submission<R extends GameRequest>(R request, byte @Nullable [] bytes, Language language) {}
