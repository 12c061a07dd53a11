package org.goreferee.http.head;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives the page's files an ETag. Quarkus serves them, but knows only their dates, which differ between replicas. */
@Singleton
public class PageTags {

    static final Pattern FILES = Pattern.compile("/|/index\\.html|/page/[\\w-]+\\.\\w+");

    private final Map<String, String> tags = new ConcurrentHashMap<>();

    /** A hash of the body, so every replica gives the same. It is weak because it stands for the compressed body too. */
    public static String tagOf(byte[] body) {
        return "W/\"" + UUID.nameUUIDFromBytes(body) + "\"";
    }

    /** Whether the client says that it has the body with this tag. */
    public static boolean isKept(String tag, HttpServerRequest request) {
        return request.headers().getAll(HttpHeaders.IF_NONE_MATCH).stream()
                .anyMatch(kept -> kept.contains(tag.substring("W/".length()))
                        || kept.strip().equals("*"));
    }

    void register(@Observes Filters filters) {
        filters.register(this::filter, HeadFilter.PRIORITY - 1);
    }

    private void filter(RoutingContext routing) {
        HttpServerRequest request = routing.request();
        boolean reads = request.method() == HttpMethod.GET || request.method() == HttpMethod.HEAD;
        String path = routing.normalizedPath();
        String tag = reads && FILES.matcher(path).matches() ? tags.computeIfAbsent(path, PageTags::tagOfFile) : null;
        if (tag != null) {
            routing.response().putHeader(HttpHeaders.ETAG, tag);
            if (isKept(tag, request)) {
                request.resume().response().setStatusCode(304).end();
                return;
            }
        }
        routing.next();
    }

    private static @Nullable String tagOfFile(String path) {
        String name = "/META-INF/resources" + (path.equals("/") ? "/index.html" : path);
        try (InputStream file = PageTags.class.getResourceAsStream(name)) {
            return file == null ? null : tagOf(file.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
