package org.goreferee.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.vertx.http.Compressed;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.Language;
import org.goreferee.Referee;
import org.goreferee.api.Games;
import org.goreferee.api.reply.MessagesReply;
import org.goreferee.http.head.RequestHead;
import org.jspecify.annotations.Nullable;

@Path("/v1/messages")
@Tag(name = "Rules")
public class MessagesResource {
    private static final String JSON = "application/json";

    private final Referee referee;
    private final Games games;
    private final ObjectMapper json;

    MessagesResource(Referee referee, Games games, ObjectMapper json) {
        this.json = json;
        this.referee = referee;
        this.games = games;
    }

    @GET
    @Produces(JSON)
    @NonBlocking
    @Compressed
    @Operation(
            operationId = "messages",
            summary = "Get the words of the web page",
            description = "The page's texts and the variants' titles in one language, and the name of every language.")
    @APIResponse(
            responseCode = "200",
            description = "The messages.",
            content = @Content(mediaType = JSON, schema = @Schema(implementation = MessagesReply.class)))
    @APIResponse(responseCode = "304", description = "The text still has the ETag in `If-None-Match`.")
    public Response messages(
            @Parameter(description = "The language. Default: `Accept-Language`, then English.")
                    @QueryParam("lang")
                    @Nullable
                    String lang,
            @Context RoutingContext routing) {
        RequestHead.of(routing).accept().choose(MediaType.APPLICATION_JSON);
        Language language = Localized.choose(games, lang, routing);
        return Cacheable.json(MessagesReply.of(language, referee.languages()), json)
                .answerIn(language, routing.request());
    }
}
