package org.goreferee.http.head;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Reads the {@link RequestHead}, and hides from Quarkus the headers over which it would refuse a sound game. */
@Singleton
public class HeadFilter {

    @ServerRequestFilter(preMatching = true)
    public void read(RoutingContext routing) {
        HttpServerRequest request = routing.request();
        routing.put(RequestHead.KEY, RequestHead.read(request));
        if (request.method() == HttpMethod.POST) {
            // A game may come under any type, even a nonsensical one, and each of these routes has one type of reply.
            request.headers().remove(HttpHeaders.CONTENT_TYPE).remove(HttpHeaders.ACCEPT);
        }
    }
}
