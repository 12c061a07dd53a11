package org.goreferee.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Supplier;
import org.goreferee.diagnostic.LimitExceededException.Limit;
import org.goreferee.http.problem.ProblemCode;
import org.goreferee.http.problem.Refusal;
import org.goreferee.http.request.GameRequest;
import org.goreferee.http.request.GameRoute;
import org.goreferee.http.request.LimitsConfig;
import org.goreferee.http.request.RequestReader;
import org.goreferee.http.transport.Exchange;
import org.goreferee.http.transport.FormUpload;
import org.goreferee.http.transport.Spool;
import org.goreferee.http.transport.Spools;
import org.goreferee.http.transport.TransportConfig;
import org.goreferee.http.transport.Upload;
import org.goreferee.http.transport.Workers;
import org.goreferee.text.Locales;
import org.goreferee.text.Wording;

/** The way that every posted game takes: receive the body, find it a thread, read the request, send the reply. */
@Singleton
class Intake {
    /** Up to this size, a replay or a validation costs less than handing it to another thread. */
    private static final int EVENT_LOOP_BYTES = 16 << 10;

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
    }

    /** Answers with what the job makes of the game. The job may run on any thread. */
    CompletionStage<Void> answer(RoutingContext routing, GameRoute route, Function<Submission, Reply> job) {
        Exchange exchange = open(routing);
        exchange.attempt(() -> {
            requireUncompressed(routing.request());
            receive(exchange, Limit.FILE_BYTES, limits.fileBytes().asLongValue(), (size, body) -> {
                Exchange.Step work = () -> send(exchange, read(exchange.request(), route, body), job);
                if (size <= EVENT_LOOP_BYTES && (route == GameRoute.REPLAY || route == GameRoute.VALIDATE)) {
                    work.run();
                } else {
                    workers.games().admit(Workers.memoryFor(size), () -> exchange.attempt(work));
                }
            });
        });
        return exchange.ended();
    }

    Exchange open(RoutingContext routing) {
        return new Exchange(routing, spools, patience);
    }

    /** A received body, whose form envelope, if any, is taken off by the thread that asks for it. */
    @FunctionalInterface
    interface Body {
        Spool unwrap() throws IOException;
    }

    @FunctionalInterface
    interface Receiver {
        void accept(long size, Body body) throws IOException;
    }

    void receive(Exchange exchange, Limit limit, long mostBytes, Receiver receiver) {
        String contentType = exchange.request().getHeader(HttpHeaders.CONTENT_TYPE);
        boolean form = BodyKind.of(contentType) == BodyKind.FORM;
        Supplier<Refusal> tooLarge = () -> Refusal.overLimit(limit, mostBytes);
        Upload.receive(
                exchange,
                mostBytes + (form ? FormUpload.ENVELOPE_BYTES : 0),
                tooLarge,
                sent -> receiver.accept(sent.size(), () -> {
                    Spool file =
                            form && sent.size() > 0 ? FormUpload.unwrap(sent, contentType, exchange.newSpool()) : sent;
                    if (file.size() > mostBytes) {
                        throw tooLarge.get();
                    }
                    if (file.size() == 0) {
                        throw Refusal.invalid(
                                "",
                                "The body is empty. Send a file as the body, as the form part \"file\", or JSON with sgf or moves.");
                    }
                    return file;
                }));
    }

    Wording wording(HttpServerRequest http, GameRequest request) {
        return locales.choose(request.lang(), http.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
    }

    static Map<String, String> languageHeaders(Wording wording) {
        return Map.of("Content-Language", wording.tag(), "Vary", "Accept-Language, Accept-Encoding");
    }

    private Submission read(HttpServerRequest http, GameRoute route, Body body) throws IOException {
        Spool spool = body.unwrap();
        byte[] bytes = spool.bytes();
        spool.discard();
        boolean json = BodyKind.of(http.getHeader(HttpHeaders.CONTENT_TYPE)) == BodyKind.JSON;
        GameRequest request =
                json ? reader.fromJson(route, http.query(), bytes) : reader.fromQuery(route, http.query());
        return new Submission(request, json ? null : bytes, wording(http, request));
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
            throw Refusal.of(
                    ProblemCode.UNSUPPORTED_ENCODING,
                    "Send the game without a Content-Encoding, or a tar.gz or zip to /v1/batch.");
        }
    }
}
