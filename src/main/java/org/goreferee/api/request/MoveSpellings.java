package org.goreferee.api.request;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.referee.Excerpt;

/** Turns the moves that are sent as KataGo's pairs, or as our own replies give them, into the strings that they stand for. */
final class MoveSpellings {
    private MoveSpellings() {}

    static void respell(ObjectNode request) {
        if (request.get("moves") instanceof ArrayNode moves) {
            for (int index = 0; index < moves.size(); index++) {
                if (moves.get(index).isContainerNode()) {
                    moves.set(index, spelling(moves.get(index), index));
                }
            }
        }
    }

    private static String spelling(JsonNode move, int index) {
        JsonNode color = move.isArray() ? move.path(0) : move.path("color");
        JsonNode point = move.isArray() ? move.path(1) : move.path("point");
        if (!color.isTextual() || !point.isTextual() || move.size() != (move.has("move") ? 3 : 2)) {
            throw ProblemException.invalid(
                    "/moves/" + index,
                    Excerpt.clipped(move.toString())
                            + " is no move. Write \"B E5\", [\"B\", \"E5\"] or {\"color\": \"black\", \"point\": \"E5\"}.");
        }
        return color.textValue() + " " + point.textValue();
    }
}
