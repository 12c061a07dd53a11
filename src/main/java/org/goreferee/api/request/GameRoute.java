package org.goreferee.api.request;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A route that takes a game, and the request that it binds. Any field that the request lacks is refused by name. */
public final class GameRoute<R extends GameRequest> {
    private static final List<Include> OF_A_REPLAY = List.of(
            Include.MOVES,
            Include.LEGAL_MOVES,
            Include.CHAINS,
            Include.HINTS,
            Include.INFO,
            Include.SUGGESTION,
            Include.SGF,
            Include.NODES);
    private static final List<Include> OF_A_FILE = List.of(Include.SGF, Include.INFO);

    public static final GameRoute<ReplayRequest> REPLAY =
            new GameRoute<>("/v1/replay", ReplayRequest.class, OF_A_REPLAY);
    public static final GameRoute<ScoreRequest> SCORE =
            new GameRoute<>("/v1/score", ScoreRequest.class, List.of(Include.values()));
    public static final GameRoute<ValidateRequest> VALIDATE =
            new GameRoute<>("/v1/validate", ValidateRequest.class, OF_A_FILE);
    public static final GameRoute<DiagramRequest> DIAGRAM =
            new GameRoute<>("/v1/diagram", DiagramRequest.class, List.of());
    public static final GameRoute<ScoreRequest> BATCH_SCORE =
            new GameRoute<>("/v1/batch/score", ScoreRequest.class, SCORE.extras);
    public static final GameRoute<ValidateRequest> BATCH_VALIDATE =
            new GameRoute<>("/v1/batch/validate", ValidateRequest.class, OF_A_FILE);
    public static final GameRoute<CleanRequest> BATCH_CLEAN =
            new GameRoute<>("/v1/batch/clean", CleanRequest.class, List.of());

    public static final List<GameRoute<?>> ALL =
            List.of(REPLAY, SCORE, VALIDATE, DIAGRAM, BATCH_SCORE, BATCH_VALIDATE, BATCH_CLEAN);

    private final String path;
    private final Class<R> request;
    private final List<Include> extras;
    private final Map<String, RequestField> fields = new LinkedHashMap<>();

    private GameRoute(String path, Class<R> request, List<Include> extras) {
        this.path = path;
        this.request = request;
        this.extras = extras;
        RequestField.ofRequest(request).forEach(field -> fields.put(field.name(), field));
        if (request == CleanRequest.class) {
            fields.remove("game");
        }
    }

    public String path() {
        return path;
    }

    public Class<R> request() {
        return request;
    }

    public boolean isBatch() {
        return path.startsWith("/v1/batch/");
    }

    /** The fields of a JSON body. */
    public Collection<RequestField> fields() {
        return Collections.unmodifiableCollection(fields.values());
    }

    /** The fields that may stand in the query as well. */
    public List<RequestField> parameters() {
        return fields.values().stream().filter(RequestField::isParameter).toList();
    }

    /** What {@code include} may ask for. */
    public List<Include> extras() {
        return extras;
    }

    @Nullable
    RequestField field(String name) {
        return fields.get(name);
    }
}
