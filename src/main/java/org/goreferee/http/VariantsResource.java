package org.goreferee.http;

import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.Arrays;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.goreferee.Language;
import org.goreferee.Referee;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Variant;
import org.goreferee.api.Games;
import org.goreferee.api.Settings;
import org.goreferee.api.reply.VariantsReply;
import org.goreferee.http.head.RequestHead;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;
import org.jspecify.annotations.Nullable;

@Path("/v1/variants")
@Tag(name = "Rules")
public class VariantsResource {
    private final Referee referee;
    private final Games games;
    private final VariantsReply.LimitsReply limits;

    VariantsResource(Referee referee, Games games, Settings settings) {
        this.referee = referee;
        this.games = games;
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
    @NonBlocking
    @Produces("application/json")
    @Operation(operationId = "variants", summary = "List the variants, locales and limits")
    @APIResponse(responseCode = "200", description = "What this service offers.")
    public RestResponse<VariantsReply> variants(
            @Parameter(description = "The language of the titles. Default: `Accept-Language`, then English.")
                    @QueryParam("lang")
                    @Nullable
                    String lang,
            @Context RoutingContext routing) {
        RequestHead.of(routing).accept().choose(MediaType.APPLICATION_JSON);
        Language language = Localized.choose(games, lang, routing);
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

    private int maximum(Limit limit) {
        return (int) referee.maximum(limit).orElseThrow();
    }
}
