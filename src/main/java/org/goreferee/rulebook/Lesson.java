package org.goreferee.rulebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.goreferee.Quarters;
import org.goreferee.i18n.Messages;

/** One section of a rules text, before it is put into any language. */
record Lesson(String id, String titleKey, List<Paragraph> paragraphs, List<Example> examples) {

    /** A message and its figures. A figure of several terms is written as their sum: {@code 8 + 10}. */
    record Paragraph(String key, Map<String, List<Quarters>> figures) {
        String in(Messages wording) {
            Map<String, String> values = new HashMap<>();
            figures.forEach((name, terms) ->
                    values.put(name, terms.stream().map(wording::points).collect(Collectors.joining(" + "))));
            return wording.textWithPoints(key, values);
        }
    }

    static Lesson on(String id) {
        return on(id, "rules." + id + ".title");
    }

    static Lesson on(String id, String titleKey) {
        return new Lesson(id, titleKey, List.of(), List.of());
    }

    /** Adds the paragraph whose key is {@code rules.}, the lesson's id and this name. */
    Lesson saying(String name) {
        return saying(name, Map.of());
    }

    Lesson saying(String name, Map<String, List<Quarters>> figures) {
        return repeating("rules." + id + "." + name, figures);
    }

    /** Adds a paragraph by its whole key, which may be another lesson's. */
    Lesson repeating(String key, Map<String, List<Quarters>> figures) {
        List<Paragraph> more = new ArrayList<>(paragraphs);
        more.add(new Paragraph(key, figures));
        return new Lesson(id, titleKey, List.copyOf(more), examples);
    }

    Lesson sayingIf(boolean applies, String name) {
        return applies ? saying(name) : this;
    }

    Lesson showing(Example... added) {
        List<Example> more = new ArrayList<>(examples);
        more.addAll(List.of(added));
        return new Lesson(id, titleKey, paragraphs, List.copyOf(more));
    }
}
