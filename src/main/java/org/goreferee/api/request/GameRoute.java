package org.goreferee.api.request;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routes that take a game, and the fields that each has a use for. Any other field is refused by name. */
public enum GameRoute {
    REPLAY("/v1/replay", Fields.RULES, Fields.MOVE_LIST, Fields.LINE, List.of("sgf", "include", "ignore", "level")),
    SCORE(
            "/v1/score",
            Fields.RULES,
            Fields.MOVE_LIST,
            Fields.LINE,
            Fields.COUNT,
            List.of("sgf", "include", "ignore", "level")),
    VALIDATE("/v1/validate", Fields.RULES, List.of("sgf", "include", "ignore", "strict")),
    DIAGRAM(
            "/v1/diagram",
            Fields.RULES,
            Fields.MOVE_LIST,
            Fields.LINE,
            Fields.COUNT,
            List.of("sgf", "show", "numbersFrom", "untilNode", "crop")),
    BATCH_SCORE("/v1/batch/score", SCORE.fields),
    BATCH_VALIDATE("/v1/batch/validate", VALIDATE.fields),
    BATCH_CLEAN(
            "/v1/batch/clean",
            VALIDATE.fields.stream().filter(Fields::fitsWholeFiles).toList());

    private static final class Fields {
        static final List<String> RULES = List.of(
                "variant",
                "ko",
                "suicide",
                "captureTarget",
                "compensation",
                "tax",
                "button",
                "komi",
                "handicap",
                "defaultVariant",
                "defaultKomi",
                "game",
                "charset",
                "coordinates",
                "lang");
        static final List<String> MOVE_LIST =
                List.of("moves", "size", "width", "height", "placement", "setup", "firstPlayer", "prisoners", "info");
        static final List<String> LINE = List.of("path", "untilMove", "onIllegal");
        static final List<String> COUNT = List.of("deadStones", "removal", "teire");
        static final List<String> BODY_ONLY = List.of("sgf", "moves", "setup", "prisoners", "info");

        static boolean fitsWholeFiles(String field) {
            return !field.equals("game") && !field.equals("include");
        }
    }

    private final String path;
    private final List<String> fields;

    @SafeVarargs
    GameRoute(String path, List<String>... groups) {
        this.path = path;
        this.fields = Arrays.stream(groups).flatMap(List::stream).toList();
    }

    /** Null if no game is posted to this path. */
    public static @Nullable GameRoute at(String path) {
        for (GameRoute route : values()) {
            if (path.equals(route.path) || path.equals(route.path + "/")) {
                return route;
            }
        }
        return null;
    }

    public String path() {
        return path;
    }

    public boolean isBatch() {
        return this == BATCH_SCORE || this == BATCH_VALIDATE || this == BATCH_CLEAN;
    }

    /** The fields of a JSON body. */
    public List<String> fields() {
        return fields;
    }

    /** The fields that may stand in the query as well. */
    public List<String> parameters() {
        return fields.stream().filter(field -> !isBodyOnly(field)).toList();
    }

    public List<Include> extras() {
        return switch (this) {
            case SCORE, BATCH_SCORE -> List.of(Include.values());
            case REPLAY ->
                List.of(
                        Include.MOVES,
                        Include.LEGAL_MOVES,
                        Include.CHAINS,
                        Include.HINTS,
                        Include.INFO,
                        Include.SUGGESTION,
                        Include.SGF,
                        Include.NODES);
            case VALIDATE, BATCH_VALIDATE -> List.of(Include.SGF, Include.INFO);
            case DIAGRAM, BATCH_CLEAN -> List.of();
        };
    }

    static boolean isBodyOnly(String field) {
        return Fields.BODY_ONLY.contains(field);
    }
}
