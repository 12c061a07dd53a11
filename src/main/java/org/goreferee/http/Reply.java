package org.goreferee.http;

import java.io.IOException;
import java.io.OutputStream;
import org.goreferee.api.reply.ReplyJson;

/** A successful answer, not yet written. */
record Reply(String mediaType, Body body) {
    @FunctionalInterface
    interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    static Reply json(Object value) {
        return new Reply("application/json;charset=UTF-8", out -> ReplyJson.write(value, out));
    }

    static Reply of(String mediaType, byte[] bytes) {
        return new Reply(mediaType, out -> out.write(bytes));
    }
}
