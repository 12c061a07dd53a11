package org.goreferee;

import java.util.List;

/**
 * The rules of one variant in one language, for somebody who has never played.
 *
 * @param variant whose rules they are
 * @param title the name of the variant
 * @param sections in the order of reading
 */
public record RulesText(Variant variant, String title, List<Section> sections) {
    /**
     * One topic of the rules.
     *
     * @param id the same in every language, such as {@code ko}
     * @param title its heading
     * @param paragraphs plain text
     * @param figures the examples that follow the text
     */
    public record Section(String id, String title, List<String> paragraphs, List<Figure> figures) {}

    /**
     * An example that the referee itself has played.
     *
     * @param caption what it shows
     * @param position its stones
     * @param svg its drawing, with the letters and marks that the caption speaks of
     * @param text the same in fixed-width text
     */
    public record Figure(String caption, Position position, String svg, String text) {}
}
