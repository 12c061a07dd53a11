package org.goreferee.api.request;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.config.SmallRyeConfigBuilder;
import jakarta.validation.Validation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.api.JsonSetup;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;

/** What must hold for any request at all. A property test calls it, and it is a target for Jazzer. */
public final class RequestLaws {

    private static final RequestReader READER = reader();

    private RequestLaws() {}

    /** The bytes are read as a line of NDJSON and as a query. Each is taken, or refused as the sender's mistake. */
    public static void fuzzerTestOneInput(byte[] input) {
        Map<String, List<String>> query = new LinkedHashMap<>();
        for (String pair : new String(input, StandardCharsets.UTF_8).split("&", -1)) {
            String[] parts = pair.split("=", 2);
            query.computeIfAbsent(parts[0], name -> new ArrayList<>()).add(parts[parts.length - 1]);
        }
        isTakenOrRefused(() -> use(READER.fromLine(GameRoute.BATCH_SCORE, Map.of(), input)));
        isTakenOrRefused(() -> use(READER.fromQuery(GameRoute.BATCH_SCORE, query)));
        isTakenOrRefused(() -> READER.besideFile(GameRoute.SCORE, Map.of(), input));
    }

    private static void use(GameRequest request) {
        Options.requireUsable(request);
        if (request.moves() != null) {
            Options.moveList(request, request.moves());
        }
    }

    private static void isTakenOrRefused(Runnable reading) {
        try {
            reading.run();
        } catch (RuntimeException e) {
            if (ProblemException.of(e).problem().status() >= ProblemCode.INTERNAL_ERROR.status()) {
                throw e;
            }
        }
    }

    private static RequestReader reader() {
        ObjectMapper mapper = new ObjectMapper();
        new JsonSetup().customize(mapper);
        return new RequestReader(
                mapper,
                Validation.byDefaultProvider()
                        .configure()
                        .messageInterpolator(new ParameterMessageInterpolator())
                        .buildValidatorFactory()
                        .getValidator(),
                new SmallRyeConfigBuilder()
                        .addDiscoveredConverters()
                        .withMapping(LimitsConfig.class)
                        .build()
                        .getConfigMapping(LimitsConfig.class));
    }
}
