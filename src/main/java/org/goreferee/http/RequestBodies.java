package org.goreferee.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.GameFile;
import org.goreferee.api.Games;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.head.ContentType;
import org.goreferee.http.head.RequestHead;
import org.goreferee.http.internal.FormUpload;
import org.goreferee.http.limits.Exchange;
import org.jspecify.annotations.Nullable;

/** Reads the body that the limits filter has received for the current request, be it bytes, a form or JSON. */
@ApplicationScoped
class RequestBodies {

    private static final int SAMPLE_BYTES = 64 << 10;

    private final RoutingContext routing;
    private final Spools spools;
    private final Games games;

    RequestBodies(RoutingContext routing, Spools spools, Games games) {
        this.routing = routing;
        this.spools = spools;
        this.games = games;
    }

    /** A body without its form envelope, and the type that was given for it. */
    private record SentFile(Spool content, ContentType type) {}

    Submission<?> submission() throws IOException {
        Exchange exchange = Exchange.of(routing);
        RequestHead head = RequestHead.of(routing);
        SentFile file = file(exchange, head);
        byte[] bytes = file.content().bytes();
        exchange.discard(file.content());
        return games.submit(
                exchange.route(),
                head.query(),
                bytes,
                head.contentType().isJson(),
                file.type().charset(),
                head.acceptLanguage());
    }

    /** The charset of a body's type holds for a collection. The files of an archive and NDJSON have their own. */
    BatchUpload batchUpload() throws IOException {
        RequestHead head = RequestHead.of(routing);
        SentFile file = file(Exchange.of(routing), head);
        byte[] start = file.content().read(0, SAMPLE_BYTES);
        boolean isCollection = new String(start, ISO_8859_1).stripLeading().startsWith("(");
        String charset = file.type().charset();
        return new BatchUpload(
                withCharset(
                        head.query(),
                        isCollection && charset != null && GameFile.believesCharset(charset, start) ? charset : null),
                head.acceptLanguage(),
                file.content().channel());
    }

    private SentFile file(Exchange exchange, RequestHead head) throws IOException {
        SentFile file = new SentFile(exchange.body(), head.contentType());
        if (head.contentType().isForm() && file.content().size() > 0) {
            Spool part = exchange.own(spools.open(exchange.body().size()));
            file = new SentFile(part, FormUpload.unwrap(exchange.body(), head.contentType(), part));
            exchange.discard(exchange.body());
        }
        exchange.limit().require(file.content().size());
        if (file.content().size() == 0) {
            throw ProblemException.invalid(
                    "",
                    "The body is empty. Send a file as the body, as the form part \"file\", or JSON with sgf or moves.");
        }
        return file;
    }

    /** The option {@code charset} beats the header. */
    private static Map<String, List<String>> withCharset(Map<String, List<String>> query, @Nullable String charset) {
        if (charset == null) {
            return query;
        }
        Map<String, List<String>> completed = new LinkedHashMap<>(query);
        completed.putIfAbsent("charset", List.of(charset));
        return completed;
    }
}
