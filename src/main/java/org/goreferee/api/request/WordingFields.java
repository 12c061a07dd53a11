package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Coordinates;
import org.jspecify.annotations.Nullable;

/** The fields that choose how points and messages are written. */
@RegisterForReflection
@Schema
public record WordingFields(
        @Schema(description = "How points are written, in the request and the reply. Default: `gtp`.") @Nullable
        Coordinates coordinates,

        @Schema(description = "The language of text meant for people. Default: `Accept-Language`, then English.")
        @Nullable
        String lang) {

    public Coordinates coordinatesOrGtp() {
        return Objects.requireNonNullElse(coordinates, Coordinates.GTP);
    }
}
