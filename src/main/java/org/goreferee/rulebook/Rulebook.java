package org.goreferee.rulebook;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.goreferee.RulesText;
import org.goreferee.Variant;
import org.goreferee.diagram.DescribedSvg;
import org.goreferee.diagram.Diagram;
import org.goreferee.diagram.PlainText;
import org.goreferee.i18n.Messages;

/** Writes the rules texts. A variant's examples are played once, when it is first asked for. Thread-safe. */
public final class Rulebook {
    private final Map<Variant, Course> courses = new ConcurrentHashMap<>();

    private record Course(List<Lesson> lessons, Map<Example, Diagram> diagrams) {}

    public RulesText rules(Variant variant, Messages wording) {
        Course course = courses.computeIfAbsent(variant, Rulebook::play);
        List<RulesText.Section> sections = course.lessons().stream()
                .map(lesson -> section(lesson, course, wording))
                .toList();
        return new RulesText(variant, wording.variantTitle(variant.id()), sections);
    }

    private static Course play(Variant variant) {
        List<Lesson> lessons = Syllabus.of(variant);
        Map<Example, Diagram> diagrams = new EnumMap<>(Example.class);
        for (Lesson lesson : lessons) {
            lesson.examples().forEach(example -> diagrams.put(example, new PlayedExample(example, variant).diagram()));
        }
        return new Course(lessons, diagrams);
    }

    private static RulesText.Section section(Lesson lesson, Course course, Messages wording) {
        List<String> paragraphs = lesson.paragraphs().stream()
                .map(paragraph -> paragraph.in(wording))
                .toList();
        List<RulesText.Figure> figures = lesson.examples().stream()
                .map(example -> figure(example, course, wording))
                .toList();
        return new RulesText.Section(lesson.id(), wording.text(lesson.titleKey()), paragraphs, figures);
    }

    private static RulesText.Figure figure(Example example, Course course, Messages wording) {
        Diagram diagram = Objects.requireNonNull(course.diagrams().get(example));
        return new RulesText.Figure(
                wording.text(example.captionKey()),
                diagram.position(),
                DescribedSvg.draw(diagram, wording),
                PlainText.draw(diagram));
    }
}
