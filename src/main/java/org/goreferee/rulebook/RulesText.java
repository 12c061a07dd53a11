package org.goreferee.rulebook;

import java.util.List;
import org.goreferee.Variant;
import org.goreferee.diagram.Diagram;
import org.goreferee.i18n.Messages;

/** The rules of one variant in one language. */
public record RulesText(Variant variant, Messages wording, String title, List<Section> sections) {

    public record Section(String id, String title, List<String> paragraphs, List<Figure> figures) {}

    public record Figure(String caption, Diagram diagram, String svg) {}
}
