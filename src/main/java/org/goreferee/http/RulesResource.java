package org.goreferee.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.quarkus.vertx.http.Compressed;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Arrays;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.Language;
import org.goreferee.Referee;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.RulesText;
import org.goreferee.Variant;
import org.goreferee.api.Games;
import org.goreferee.api.Settings;
import org.goreferee.api.problem.Excerpt;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.reply.MessagesReply;
import org.goreferee.api.reply.RulesHtml;
import org.goreferee.api.reply.RulesMarkdown;
import org.goreferee.api.reply.RulesReply;
import org.goreferee.api.reply.VariantsReply;
import org.goreferee.api.request.RequestReader;
import org.goreferee.api.request.WireNames;
import org.goreferee.http.head.RequestHead;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;
import org.jspecify.annotations.Nullable;

/** The routes that take no game: the variants, their rules, and the words of the page. */
@Path("/v1")
@Tag(name = "Rules")
@RegisterForReflection
public class RulesResource {
    private static final String JSON = "application/json";
    private static final String HTML = "text/html";
    private static final String MARKDOWN = "text/markdown";
    private static final String LANG = "The language. Default: `Accept-Language`, then English.";

    private final Referee referee;
    private final Games games;
    private final ObjectMapper json;
    private final VariantsReply.LimitsReply limits;

    RulesResource(Referee referee, Games games, ObjectMapper json, Settings settings) {
        this.referee = referee;
        this.games = games;
        this.json = json;
        Settings.Limits set = settings.limits();
        limits = new VariantsReply.LimitsReply(
                set.fileBytes(),
                set.fileNodes(),
                set.lineMoves(),
                maximum(Limit.NODE_PROPERTIES),
                maximum(Limit.SETUP_POINTS),
                maximum(Limit.VARIATION_SETUP),
                maximum(Limit.BOARD_WORK),
                maximum(Limit.LINE_ANNOTATIONS),
                maximum(Limit.LINE_TEXT),
                set.batchBytes(),
                set.batchUnpackedBytes(),
                set.batchFiles(),
                maximum(Limit.LEAD_POINTS));
    }

    @GET
    @Path("/variants")
    @NonBlocking
    @Produces(JSON)
    @Operation(operationId = "variants", summary = "List the variants, locales and limits")
    @APIResponse(responseCode = "200", description = "What this service offers.")
    public RestResponse<VariantsReply> variants(
            @Parameter(description = LANG) @QueryParam("lang") @Nullable String lang, @Context RoutingContext routing) {
        RequestHead.of(routing).accept().choose(JSON);
        Language language = language(lang, routing);
        List<VariantsReply.VariantReply> variants = Arrays.stream(Variant.values())
                .map(variant -> VariantsReply.VariantReply.of(variant, language))
                .toList();
        return ResponseBuilder.ok(new VariantsReply(
                        variants,
                        referee.languages().stream().map(Language::tag).toList(),
                        limits))
                .header(HttpHeaders.CONTENT_LANGUAGE, language.tag())
                .header(HttpHeaders.VARY, Cacheable.VARY)
                .build();
    }

    @GET
    @Path("/messages")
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
            @Parameter(description = LANG) @QueryParam("lang") @Nullable String lang, @Context RoutingContext routing) {
        RequestHead.of(routing).accept().choose(JSON);
        Language language = language(lang, routing);
        return Cacheable.json(MessagesReply.of(language, referee.languages()), json)
                .answerIn(language, routing.request());
    }

    @GET
    @Path("/variants/{id}/rules")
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
            @Parameter(description = LANG) @QueryParam("lang") @Nullable String lang,
            @Context RoutingContext routing) {
        String format = RequestHead.of(routing).accept().choose(JSON, HTML, MARKDOWN);
        Language language = language(lang, routing);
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

    private int maximum(Limit limit) {
        return (int) referee.maximum(limit).orElseThrow();
    }

    /** These routes take no parameter but {@code lang}. */
    private Language language(@Nullable String lang, RoutingContext routing) {
        RequestHead head = RequestHead.of(routing);
        RequestReader.requireOnly(head.query(), "lang");
        return games.language(lang, head.acceptLanguage());
    }
}
