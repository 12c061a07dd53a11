package org.goreferee.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.Language;
import org.goreferee.Referee;
import org.goreferee.RulesText;
import org.goreferee.Variant;
import org.goreferee.api.Games;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.RulesHtml;
import org.goreferee.api.reply.RulesMarkdown;
import org.goreferee.api.reply.RulesReply;
import org.goreferee.api.request.WireNames;
import org.goreferee.http.head.RequestHead;
import org.jspecify.annotations.Nullable;

@Path("/v1/variants")
@Tag(name = "Rules")
public class RulesResource {
    private static final String JSON = "application/json";
    private static final String HTML = "text/html";
    private static final String MARKDOWN = "text/markdown";

    private final Referee referee;
    private final Games games;
    private final ObjectMapper json;

    RulesResource(Referee referee, Games games, ObjectMapper json) {
        this.json = json;
        this.referee = referee;
        this.games = games;
    }

    @GET
    @Path("/{id}/rules")
    @Produces({JSON, HTML, MARKDOWN})
    @Operation(
            operationId = "rules",
            summary = "Read the rules of a variant",
            description =
                    "With diagrams that the referee itself has played. `Accept` chooses JSON, a whole HTML page, or Markdown.")
    @APIResponse(
            responseCode = "200",
            description = "The rules.",
            content = {
                @Content(mediaType = JSON, schema = @Schema(implementation = RulesReply.class)),
                @Content(mediaType = HTML, schema = @Schema(type = SchemaType.STRING)),
                @Content(mediaType = MARKDOWN, schema = @Schema(type = SchemaType.STRING))
            })
    @APIResponse(responseCode = "304", description = "The text still has the ETag in `If-None-Match`.")
    @APIResponse(
            responseCode = "404",
            description = "`not-found`: no variant has this id.",
            content =
                    @Content(mediaType = "application/problem+json", schema = @Schema(implementation = Problem.class)))
    public Response rules(
            @Parameter(description = "An id from `/v1/variants`.", example = "atari-go") @PathParam("id") String id,
            @Parameter(description = "The language. Default: `Accept-Language`, then English.")
                    @QueryParam("lang")
                    @Nullable
                    String lang,
            @Context RoutingContext routing) {
        String format = RequestHead.of(routing).accept().choose(JSON, HTML, MARKDOWN);
        Language language = Localized.choose(games, lang, routing);
        Variant variant = variant(id);
        return write(referee.rules(variant, language), language, format).answerIn(language, routing.request());
    }

    private Cacheable write(RulesText rules, Language language, String format) {
        return switch (format) {
            case HTML ->
                Cacheable.of(
                        HTML,
                        RulesHtml.write(rules, language, referee.languages()).getBytes(UTF_8));
            case MARKDOWN ->
                Cacheable.of(MARKDOWN, RulesMarkdown.write(rules, language).getBytes(UTF_8));
            default -> Cacheable.json(RulesReply.of(rules, language), json);
        };
    }

    private static Variant variant(String id) {
        Variant variant = Variant.byId(id);
        if (variant == null) {
            throw ProblemException.notFound("No variant has the id \"" + Excerpt.clipped(id) + "\". The ids are "
                    + String.join(", ", WireNames.all(Variant.class)) + ".");
        }
        return variant;
    }
}
