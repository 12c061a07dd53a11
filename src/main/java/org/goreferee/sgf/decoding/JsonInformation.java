package org.goreferee.sgf.decoding;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.values.Amount;
import org.goreferee.sgf.values.Dates;
import org.goreferee.sgf.values.Results;

/** Moves the game information that a JSON object holds beside its SGF into the game, as Yike's downloads need. */
final class JsonInformation {
    /** How far before and after the game the object's other fields are looked for. */
    private static final int MAX_DISTANCE_BYTES = 4096;

    /** A field of the object, the property that it becomes, and whether a value can be one of that property. */
    private record Field(Pattern pattern, String property, Predicate<String> accepts) {
        Field(String key, String property, Predicate<String> accepts) {
            this(
                    Pattern.compile(
                            "\"" + key
                                    + "\"\\s*:\\s*(?:\"((?:[^\"\\\\]|\\\\u\\p{XDigit}{4}|\\\\[^u]){1,200}+)\"|(-?[\\d.]{1,9}))"),
                    property,
                    accepts);
        }
    }

    /** Many services answer with a status in {@code result}, so a bare number there is not taken for a draw. */
    private static final List<Field> FIELDS = List.of(
            new Field("komi", "KM", text -> Amount.read(text) != null),
            new Field("result", "RE", text -> !isNumber(text) && Results.inWords(text) != null),
            new Field("black", "PB", text -> !isNumber(text)),
            new Field("white", "PW", text -> !isNumber(text)),
            new Field("date", "DT", text -> Dates.inWords(text) != null));

    private JsonInformation() {}

    /**
     * The properties that the object gives and the game lacks, as SGF.
     *
     * @param from where the game's string starts in the JSON
     * @param to where it ends
     */
    static String missingFrom(SourceText json, int from, int to) {
        String before = json.string(Math.max(0, from - MAX_DISTANCE_BYTES), from);
        String after = json.string(to, to + MAX_DISTANCE_BYTES);
        String object = before.substring(before.lastIndexOf('{') + 1) + after.split("[{}]", 2)[0];
        String header = json.latin1(from, Math.min(to, from + MAX_DISTANCE_BYTES));
        StringBuilder properties = new StringBuilder();
        for (Field field : FIELDS) {
            Matcher match = field.pattern().matcher(object);
            if (match.find()
                    && !Pattern.compile("(?<![A-Z])" + field.property() + "\\[(?!])")
                            .matcher(header)
                            .find()) {
                String value = match.group(1) == null ? match.group(2) : StringEscapeUtils.unescapeJson(match.group(1));
                if (field.accepts().test(value)) {
                    properties.append(field.property() + "[" + value.replaceAll("[\\\\\\]]", "\\\\$0") + "]");
                }
            }
        }
        return properties.toString();
    }

    private static boolean isNumber(String text) {
        return Amount.isStandard(text, false);
    }
}
