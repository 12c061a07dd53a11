package org.goreferee.http.jobs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.goreferee.api.Spool;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.head.ContentType;
import org.jboss.resteasy.reactive.common.util.CaseInsensitiveMap;
import org.jboss.resteasy.reactive.server.core.multipart.MultipartParser;
import org.jspecify.annotations.Nullable;

/**
 * Takes the part named {@code file} out of a multipart body, with the parser inside Quarkus REST. {@code @RestForm} reads
 * past the limits when the body is chunked, keeps files outside the spool, and answers a broken form with a bare 500.
 * Mime4j is no choice either: it adds a carriage return to a file that ends on the edge of its buffer.
 */
final class FormUpload implements MultipartParser.PartHandler {
    /** The room that boundaries and part headers get beside the file. */
    static final int ENVELOPE_BYTES = 16 << 10;

    private static final String PART = "file";

    private final Spool file;
    private @Nullable ContentType found;

    private FormUpload(Spool file) {
        this.file = file;
    }

    /** Copies the part into {@code file}, and returns its own type. */
    static ContentType unwrap(Spool form, ContentType contentType, Spool file) throws IOException {
        String boundary = contentType.parameter("boundary");
        if (boundary == null) {
            throw ProblemException.malformed(
                    "The multipart Content-Type has no boundary. Let your HTTP client set this header.");
        }
        FormUpload upload = new FormUpload(file);
        MultipartParser.ParseState parser =
                MultipartParser.beginParse(upload, boundary.getBytes(StandardCharsets.ISO_8859_1), "UTF-8");
        for (long position = 0; position < form.size() && !parser.isComplete(); position += ENVELOPE_BYTES) {
            // The parser collects a header without bound, so what is not the file has to be bounded here.
            if (position - file.size() > 4 * ENVELOPE_BYTES) {
                throw broken();
            }
            parse(parser, form.read(position, ENVELOPE_BYTES));
        }
        if (!parser.isComplete()) {
            throw broken();
        }
        if (upload.found == null) {
            throw ProblemException.invalid(
                    "/file", "The form has no part named \"file\". With curl, send -F file=@game.sgf.");
        }
        return upload.found;
    }

    @Override
    public void beginPart(CaseInsensitiveMap<String> headers) {
        String name = header(headers, "Content-Disposition").parameter("name");
        if (!PART.equals(name)) {
            String shown = name == null ? "" : Excerpt.clipped(name);
            throw ProblemException.invalid(
                    "/" + shown,
                    "The form has a part named \"" + shown
                            + "\". Send the game as the only part, named \"file\", and options in the query.");
        }
        if (found != null) {
            throw ProblemException.invalid(
                    "/file", "The form has two parts named \"file\". Send one, or an archive to /v1/batch.");
        }
        found = header(headers, "Content-Type");
    }

    @Override
    public void data(ByteBuffer buffer) throws IOException {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        file.write(bytes);
    }

    @Override
    public void endPart() {}

    private static void parse(MultipartParser.ParseState parser, byte[] bytes) {
        try {
            parser.parse(ByteBuffer.wrap(bytes));
        } catch (ProblemException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            throw broken();
        }
    }

    private static ContentType header(CaseInsensitiveMap<String> headers, String name) {
        return new ContentType(Objects.requireNonNullElse(headers.getFirst(name), ""));
    }

    private static ProblemException broken() {
        return ProblemException.malformed(
                "The multipart body is cut off, or does not match the boundary in its Content-Type.");
    }
}
