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
import org.goreferee.Variant;
import org.goreferee.api.reply.VariantsReply;
import org.goreferee.api.request.LimitsConfig;
import org.goreferee.http.head.RequestHead;
import org.goreferee.i18n.Locales;
import org.goreferee.i18n.Messages;
import org.goreferee.record.ReadLimits;
import org.goreferee.sgf.syntax.Parser;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;
import org.jspecify.annotations.Nullable;

@Path("/v1/variants")
@Tag(name = "Rules")
public class VariantsResource {
    private final Locales locales;
    private final VariantsReply.LimitsReply limits;

    VariantsResource(Locales locales, LimitsConfig config) {
        this.locales = locales;
        limits = new VariantsReply.LimitsReply(
                config.fileBytes().asLongValue(),
                config.fileNodes(),
                config.lineMoves(),
                Parser.MAX_NODE_PROPERTIES,
                ReadLimits.MAX_SETUP_POINTS,
                ReadLimits.MAX_VARIATION_SETUP,
                ReadLimits.MAX_BOARD_WORK,
                ReadLimits.MAX_LINE_ANNOTATIONS,
                ReadLimits.MAX_LINE_TEXT,
                config.batchBytes().asLongValue(),
                config.batchUnpackedBytes().asLongValue(),
                config.batchFiles());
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
        Messages messages = Localized.choose(locales, lang, routing);
        List<VariantsReply.VariantReply> variants = Arrays.stream(Variant.values())
                .map(variant -> VariantsReply.VariantReply.of(variant, messages))
                .toList();
        return ResponseBuilder.ok(new VariantsReply(variants, locales.tags(), limits))
                .header(HttpHeaders.CONTENT_LANGUAGE, messages.tag())
                .header(HttpHeaders.VARY, Cacheable.VARY)
                .build();
    }
}
