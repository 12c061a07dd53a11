package org.goreferee.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.RequestReader;
import org.goreferee.http.head.RequestHead;
import org.goreferee.http.internal.FormUpload;
import org.goreferee.http.limits.Exchange;
import org.goreferee.i18n.Locales;

/** Reads the body that the limits filter has received for the current request, be it bytes, a form or JSON. */
@ApplicationScoped
class RequestBodies {

    private final RoutingContext routing;
    private final Spools spools;
    private final RequestReader reader;
    private final Locales locales;

    RequestBodies(RoutingContext routing, Spools spools, RequestReader reader, Locales locales) {
        this.routing = routing;
        this.spools = spools;
        this.reader = reader;
        this.locales = locales;
    }

    Submission submission() throws IOException {
        Exchange exchange = Exchange.of(routing);
        RequestHead head = RequestHead.of(routing);
        Spool file = file(exchange, head);
        byte[] bytes = file.bytes();
        exchange.discard(file);
        boolean isJson = head.isJson();
        GameRequest request = isJson
                ? reader.fromJson(exchange.route(), head.query(), bytes)
                : reader.besideFile(exchange.route(), head.query(), bytes);
        return new Submission(request, isJson ? null : bytes, locales.choose(request.lang(), head.acceptLanguage()));
    }

    BatchUpload batchUpload() throws IOException {
        RequestHead head = RequestHead.of(routing);
        return new BatchUpload(head, file(Exchange.of(routing), head).channel());
    }

    private Spool file(Exchange exchange, RequestHead head) throws IOException {
        Spool file = exchange.body();
        if (head.isForm() && file.size() > 0) {
            Spool form = file;
            file = exchange.own(spools.open(form.size()));
            FormUpload.unwrap(form, head.contentType(), file);
            exchange.discard(form);
        }
        exchange.limit().require(file.size());
        if (file.size() == 0) {
            throw ProblemException.invalid(
                    "",
                    "The body is empty. Send a file as the body, as the form part \"file\", or JSON with sgf or moves.");
        }
        return file;
    }
}
