package org.goreferee.http;

import io.quarkus.vertx.http.Compressed;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The web page. Quarkus's static files would be cached for a day, and so outlive the release that they fit. */
@Path("/")
public class PageResource {
    private static final Pattern FILE_NAME = Pattern.compile("[a-z-]+\\.([a-z]+)");
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("js", "text/javascript", "css", "text/css", "svg", "image/svg+xml", "sgf", "application/x-go-sgf");

    private final Map<String, Cacheable> files = new ConcurrentHashMap<>();

    @GET
    @NonBlocking
    @Compressed
    @Operation(hidden = true)
    public Response page(@Context RoutingContext routing) {
        return file("index.html", "text/html").answer(routing.request()).build();
    }

    @GET
    @Path("page/{name}")
    @NonBlocking
    @Compressed
    @Operation(hidden = true)
    public Response part(@PathParam("name") String name, @Context RoutingContext routing) {
        Matcher parts = FILE_NAME.matcher(name);
        String mediaType = parts.matches() ? MEDIA_TYPES.get(parts.group(1)) : null;
        if (mediaType == null) {
            throw new NotFoundException();
        }
        return file(name, mediaType).answer(routing.request()).build();
    }

    private Cacheable file(String name, String mediaType) {
        return files.computeIfAbsent(name, unused -> Cacheable.of(mediaType, read(name)));
    }

    private static byte[] read(String name) {
        try (InputStream stream = PageResource.class.getResourceAsStream("/page/" + name)) {
            if (stream == null) {
                throw new NotFoundException();
            }
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
