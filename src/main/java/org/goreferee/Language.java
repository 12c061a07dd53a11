package org.goreferee;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.goreferee.Verdict.NoResult;
import org.goreferee.Verdict.Opinion;
import org.goreferee.i18n.Messages;
import org.jspecify.annotations.Nullable;

/** The referee's messages in one language, with English wherever that has none of its own. Immutable. */
public final class Language {
    private final Messages messages;
    private final Coordinates coordinates;

    Language(Messages messages) {
        this(messages, Coordinates.GTP);
    }

    private Language(Messages messages, Coordinates coordinates) {
        this.messages = messages;
        this.coordinates = coordinates;
    }

    /** The same language, naming points in another way than GTP's. */
    public Language withCoordinates(Coordinates chosen) {
        return new Language(messages, chosen);
    }

    /** The BCP 47 tag, such as {@code zh-Hant}. */
    public String tag() {
        return messages.tag();
    }

    /** The language's name in itself. */
    public String name() {
        return messages.name();
    }

    /** The writing direction: {@code ltr} or {@code rtl}. */
    public String direction() {
        return messages.direction();
    }

    /** The name of a variant. */
    public String title(Variant variant) {
        return messages.variantTitle(variant.id());
    }

    /** Says what is wrong with a file, and how to mend it. */
    public String describe(Diagnostic diagnostic) {
        return messages.diagnostic(diagnostic.code().id(), diagnostic.arguments());
    }

    /** Says why a game has no result. */
    public String describe(NoResult reason) {
        return messages.text("no-result." + reason.id());
    }

    /** Says why a move on a board of this size is illegal. */
    public String describe(Violation violation, BoardSize size) {
        return messages.violation(violation.code().id(), name(violation.point(), size), violation.repeatsMove());
    }

    /** Gives a hint to a beginner. */
    public String describe(Hint hint, BoardSize size) {
        return messages.hint(hint, point -> name(point, size));
    }

    /** Tells a beginner why a group lives, is dead, or hangs on a move. */
    public String describe(Group group, BoardSize size) {
        return messages.group(group, point -> name(point, size));
    }

    /** Says how the referee differs from the players on one group. */
    public String describe(Opinion.Difference difference, BoardSize size) {
        String view = difference.confidence() == Opinion.Confidence.LOW
                ? "doubt"
                : difference.markedDead() ? "alive" : "dead";
        String key = "opinion." + (difference.markedDead() ? "marked-dead." : "left-alive.") + view;
        return messages.text(key, Map.of("point", name(difference.stones().get(0), size)));
    }

    /** Says what a suggested move does. */
    public String describe(Suggestion suggestion, BoardSize size) {
        return messages.suggestion(suggestion.purpose().id(), name(suggestion.point(), size));
    }

    /**
     * The message with a key of the locale files, with its placeholders left to fill.
     *
     * @throws IllegalArgumentException if no message has this key
     */
    public String text(String key) {
        return messages.text(key);
    }

    /** The messages whose keys begin with one of the prefixes, by their keys. */
    public SortedMap<String, String> textsUnder(List<String> prefixes) {
        return messages.messagesUnder(prefixes);
    }

    Messages messages() {
        return messages;
    }

    private String name(@Nullable Point point, BoardSize size) {
        return point == null ? "pass" : coordinates.format(point, size);
    }
}
