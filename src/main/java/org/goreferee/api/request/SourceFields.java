package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The fields that say which game of which file is meant. */
@RegisterForReflection
@Schema
public record SourceFields(
        @Schema(description = "The text of an SGF file. Send either this or `moves`.") @Nullable
        String sgf,

        @Schema(
                description =
                        "Which game of a collection, from 1. Default: the first; all for `validate` and in a batch.",
                minimum = "1")
        @Nullable
        Integer game,

        @Schema(description = "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default: detected.") @Nullable
        String charset) {}
