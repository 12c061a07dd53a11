package org.goreferee.api.request;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.goreferee.Color;
import org.goreferee.Game;
import org.goreferee.Move;
import org.goreferee.Node.Clock;
import org.goreferee.Point;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.api.problem.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * One item of {@code moves}.
 *
 * @param text a point, {@code pass} or {@code resign}, with an optional colour in front
 */
@JsonDeserialize(using = SentMove.Reader.class)
public record SentMove(
        String text, @Nullable String comment, @Nullable Clock clock) {
    void addTo(Game.Builder game, PointNames names, int index) {
        String move = text.strip();
        int space = move.indexOf(' ');
        Color color = space < 0 ? null : color(move.substring(0, space));
        String action = move.substring(space + 1).strip();
        Point point = names.parse(action);
        boolean resigns = "resign".equalsIgnoreCase(action);
        if ((space >= 0 && color == null) || (point == null && !resigns && !"pass".equalsIgnoreCase(action))) {
            throw new InvalidOption(
                    "moves." + index,
                    Excerpt.quoted(move) + " is no move. Write pass, resign or " + names.example()
                            + ", with an optional colour in front as in W D4.");
        }
        if (resigns && color == null) {
            game.resign();
        } else if (resigns) {
            game.resign(Objects.requireNonNull(color));
        } else if (color != null) {
            game.play(new Move(color, point));
        } else if (point != null) {
            game.play(point);
        } else {
            game.pass();
        }
        if (comment != null || clock != null) {
            game.annotate(comment, clock);
        }
    }

    private static @Nullable Color color(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "b", "black" -> Color.BLACK;
            case "w", "white" -> Color.WHITE;
            default -> null;
        };
    }

    /** Takes a string, one of KataGo's pairs, or an object such as our own replies give. */
    @RegisterForReflection
    static final class Reader extends JsonDeserializer<SentMove> {
        private static final Set<String> FIELDS =
                Set.of("move", "color", "point", "comment", "timeLeft", "periodsLeft");
        private static final int MAX_NUMBER = 100_000_000;

        @Override
        public SentMove deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (!parser.currentToken().isStructStart()) {
                String text = parser.hasToken(JsonToken.VALUE_STRING)
                        ? parser.getText()
                        : context.readValue(parser, String.class);
                return new SentMove(text, null, null);
            }
            JsonNode move = context.readTree(parser);
            JsonNode color = move.isArray() ? move.path(0) : move.path("color");
            JsonNode point = move.isArray() ? move.path(1) : move.path("point");
            boolean hasNothingElse = move.isArray()
                    ? move.size() == 2
                    : move.propertyStream().map(Map.Entry::getKey).allMatch(FIELDS::contains);
            if (!point.isTextual()
                    || !(color.isTextual() || (move.isObject() && !move.hasNonNull("color")))
                    || !hasNothingElse) {
                throw refusal(
                        move,
                        "is no move. Write \"B E5\", [\"B\", \"E5\"] or {\"color\": \"black\", \"point\": \"E5\"}, which may have a comment, timeLeft and periodsLeft.");
            }
            if (move.hasNonNull("comment") && !move.get("comment").isTextual()) {
                throw refusal(move, "has a comment that is no string.");
            }
            String text = color.isTextual() ? color.textValue() + " " + point.textValue() : point.textValue();
            return new SentMove(text, move.path("comment").textValue(), clock(move));
        }

        private static @Nullable Clock clock(JsonNode move) {
            JsonNode seconds = move.hasNonNull("timeLeft") ? move.get("timeLeft") : null;
            JsonNode periods = move.hasNonNull("periodsLeft") ? move.get("periodsLeft") : null;
            if (seconds != null && !(seconds.isNumber() && Math.abs(seconds.doubleValue()) <= MAX_NUMBER)) {
                throw refusal(move, "has a timeLeft that is no number of seconds up to " + MAX_NUMBER + ".");
            }
            if (periods != null
                    && !(periods.isNumber()
                            && periods.doubleValue() == periods.intValue()
                            && periods.intValue() >= 0)) {
                throw refusal(move, "has a periodsLeft that is no whole number from 0.");
            }
            return seconds == null && periods == null
                    ? null
                    : Clock.ofSeconds(
                            seconds == null ? null : seconds.decimalValue(),
                            periods == null ? null : periods.intValue());
        }

        private static InvalidOption refusal(JsonNode move, String fault) {
            return new InvalidOption("moves", Excerpt.clipped(move.toString()) + " " + fault);
        }
    }
}
