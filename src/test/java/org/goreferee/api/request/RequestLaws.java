package org.goreferee.api.request;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.api.JsonSetup;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;

/** What must hold for any request at all. A property test calls it, and it is a target for Jazzer. */
public final class RequestLaws {

    private static final RequestReader READER = new RequestReader(JsonSetup.mapper(), 100_000);

    private RequestLaws() {}

    /** The bytes are read as a line of NDJSON and as a query. Each is taken, or refused as the sender's mistake. */
    public static void fuzzerTestOneInput(byte[] input) {
        Map<String, List<String>> query = new LinkedHashMap<>();
        for (String pair : new String(input, StandardCharsets.UTF_8).split("&", -1)) {
            String[] parts = pair.split("=", 2);
            query.computeIfAbsent(parts[0], name -> new ArrayList<>()).add(parts[parts.length - 1]);
        }
        isTakenOrRefused(() ->
                use(READER.fromLine(GameRoute.BATCH_SCORE, READER.fromQuery(GameRoute.BATCH_SCORE, Map.of()), input)));
        isTakenOrRefused(() -> use(READER.fromQuery(GameRoute.BATCH_SCORE, query)));
        isTakenOrRefused(() -> READER.besideFile(GameRoute.SCORE, Map.of(), input, null));
    }

    private static void use(ScoreRequest request) {
        request.options();
        request.gameOfMoves();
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
}
