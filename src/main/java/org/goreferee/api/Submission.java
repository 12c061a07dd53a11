package org.goreferee.api;

import jakarta.validation.Valid;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.api.request.GameRequest;
import org.goreferee.i18n.Messages;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was sent, with its options.
 *
 * @param bytes the SGF file, unless the game is in the request's {@code sgf} or {@code moves}
 */
@Schema(hidden = true)
public record Submission(@Valid GameRequest request, byte @Nullable [] bytes, Messages messages) {}
