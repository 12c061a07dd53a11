package org.goreferee.http;

import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An archive that has been received whole, so that a client need not read until it has sent everything. */
@Schema(hidden = true)
public record BatchUpload(
        Map<String, List<String>> query, @Nullable String acceptLanguage, SeekableByteChannel archive) {}
