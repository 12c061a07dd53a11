package org.goreferee.http.jobs;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import org.goreferee.api.Spool;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.head.ContentType;
import org.goreferee.http.head.RequestHead;
import org.jspecify.annotations.Nullable;

/** A request whose body has arrived whole. If the body was a form, this holds the file that was in it. */
public final class Upload {

    final Spool content;
    private final RequestHead head;
    private final ContentType type;

    private Upload(RequestHead head, ContentType type, Spool content) {
        this.head = head;
        this.type = type;
        this.content = content;
    }

    static Upload of(Exchange exchange, Spool body) throws IOException {
        ContentType type = exchange.head.contentType();
        Spool file = body;
        if (type.isForm() && body.size() > 0) {
            file = exchange.openSpool(body.size());
            type = FormUpload.unwrap(body, type, file);
            exchange.discard(body);
            exchange.requireWithinLimit(file.size());
        }
        if (file.size() == 0) {
            throw ProblemException.invalid(
                    "",
                    "The body is empty. Send a file as the body, as the form part \"file\", or JSON with sgf or moves.");
        }
        return new Upload(exchange.head, type, file);
    }

    public RequestHead head() {
        return head;
    }

    /** Whether the body is a JSON request. The file in a form never is. */
    public boolean isJson() {
        return head.contentType().isJson();
    }

    /** The charset that the Content-Type of the body, or of the form's part, names. It may be unknown or untrue. */
    public @Nullable String charset() {
        return type.parameter("charset");
    }

    /** Reads the whole body into a new array. */
    public byte[] bytes() throws IOException {
        return content.bytes();
    }

    /** For a body that may be larger than the heap. The channel is closed when the job ends. */
    public SeekableByteChannel channel() throws IOException {
        return content.channel();
    }
}
