package org.goreferee.http;

import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.api.request.RequestReader;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.http.transport.Exchange;
import org.goreferee.http.transport.FormUpload;
import org.goreferee.http.transport.Spool;
import org.goreferee.http.transport.Spools;
import org.goreferee.http.transport.TransportConfig;
import org.goreferee.http.transport.Upload;
import org.goreferee.http.transport.Workers;
import org.goreferee.i18n.Locales;
import org.goreferee.i18n.Messages;
import org.jspecify.annotations.Nullable;

/** The way that every posted game takes: receive the body, find it a thread, read the request, send the reply. */
@Singleton
@Startup
class Intake {
    /** Up to this size, a replay or a validation costs less than handing it to another thread. */
    private static final int EVENT_LOOP_BYTES = 16 << 10;

    /** A small file can still be much work through rectangles such as {@code AB[aa:ZZ]}, each of which has a colon. */
    private static final int EVENT_LOOP_COLONS = 64;

    private static final int LARGEST_FILE_LIMIT = 512 << 20;

    private final Spools spools;
    private final Workers workers;
    private final TransportConfig.Client patience;
    private final RequestReader reader;
    private final Locales locales;
    private final LimitsConfig limits;

    Intake(
            Spools spools,
            Workers workers,
            TransportConfig config,
            RequestReader reader,
            Locales locales,
            LimitsConfig limits) {
        this.spools = spools;
        this.workers = workers;
        this.patience = config.client();
        this.reader = reader;
        this.locales = locales;
        this.limits = limits;
        if (limits.fileBytes().asLongValue() > LARGEST_FILE_LIMIT) {
            throw new IllegalArgumentException(
                    "referee.limits.file-bytes may be at most 512M, since a file is held in one array");
        }
    }

    /** Answers with what the job makes of the game. The job may run on any thread. */
    CompletionStage<Void> answer(RoutingContext routing, GameRoute route, Function<Submission, Reply> job) {
        Exchange exchange = open(routing);
        exchange.attempt(() -> {
            requireUncompressed(routing.request());
            receive(exchange, Limit.FILE_BYTES, limits.fileBytes().asLongValue(), body -> {
                Exchange.Step work = () -> send(exchange, read(exchange.request(), route, body), job);
                if (isQuick(route, body.sent())) {
                    exchange.soon(work);
                } else {
                    workers.games().admit(Workers.memoryFor(body.sent().size()), () -> exchange.attempt(work));
                }
            });
        });
        return exchange.ended();
    }

    Exchange open(RoutingContext routing) {
        return new Exchange(routing, spools, patience);
    }

    /** A received body. Its form envelope, if any, is taken off by the thread that asks for the file. */
    record Body(Exchange exchange, Spool sent, @Nullable String formType, Limit limit, long mostBytes) {
        Spool unwrap() throws IOException {
            Spool file =
                    formType != null && sent.size() > 0 ? FormUpload.unwrap(sent, formType, exchange.newSpool()) : sent;
            if (file.size() > mostBytes) {
                throw ProblemException.overLimit(limit, mostBytes);
            }
            if (file.size() == 0) {
                throw ProblemException.invalid(
                        "",
                        "The body is empty. Send a file as the body, as the form part \"file\", or JSON with sgf or moves.");
            }
            return file;
        }
    }

    @FunctionalInterface
    interface Receiver {
        void accept(Body body) throws IOException;
    }

    void receive(Exchange exchange, Limit limit, long mostBytes, Receiver receiver) {
        String contentType = exchange.request().getHeader(HttpHeaders.CONTENT_TYPE);
        String formType = BodyKind.of(contentType) == BodyKind.FORM ? contentType : null;
        Upload.receive(
                exchange,
                mostBytes + (formType == null ? 0 : FormUpload.ENVELOPE_BYTES),
                () -> ProblemException.overLimit(limit, mostBytes),
                sent -> receiver.accept(new Body(exchange, sent, formType, limit, mostBytes)));
    }

    Messages wording(GameRequest request, @Nullable String acceptLanguage) {
        return locales.choose(request.lang(), acceptLanguage);
    }

    static Map<String, String> languageHeaders(Messages wording) {
        return Map.of("Content-Language", wording.tag(), "Vary", "Accept-Language, Accept-Encoding");
    }

    private static boolean isQuick(GameRoute route, Spool body) throws IOException {
        if ((route != GameRoute.REPLAY && route != GameRoute.VALIDATE) || body.size() > EVENT_LOOP_BYTES) {
            return false;
        }
        int colons = 0;
        for (byte character : body.bytes()) {
            colons += character == ':' ? 1 : 0;
        }
        return colons <= EVENT_LOOP_COLONS;
    }

    private Submission read(HttpServerRequest http, GameRoute route, Body body) throws IOException {
        Spool spool = body.unwrap();
        byte[] bytes = spool.bytes();
        spool.discard();
        String languages = http.getHeader(HttpHeaders.ACCEPT_LANGUAGE);
        if (BodyKind.of(http.getHeader(HttpHeaders.CONTENT_TYPE)) == BodyKind.JSON) {
            GameRequest request = reader.fromJson(route, http.query(), bytes);
            return new Submission(request, null, wording(request, languages));
        }
        reader.requireNoJsonOptions(route, bytes);
        GameRequest request = reader.fromQuery(route, http.query());
        return new Submission(request, bytes, wording(request, languages));
    }

    private static void send(Exchange exchange, Submission submission, Function<Submission, Reply> job)
            throws IOException {
        Reply reply = job.apply(submission);
        Spool body = exchange.newSpool();
        reply.body().writeTo(body);
        exchange.send(reply.mediaType(), languageHeaders(submission.wording()), body);
    }

    private static void requireUncompressed(HttpServerRequest http) {
        String encoding = http.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && !"identity".equalsIgnoreCase(encoding)) {
            throw ProblemException.of(
                    ProblemCode.UNSUPPORTED_ENCODING,
                    "Send the game without a Content-Encoding, or a tar.gz or zip to /v1/batch.");
        }
    }
}
