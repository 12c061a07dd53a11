package org.goreferee.api.reply;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.goreferee.Language;
import org.goreferee.RulesText;

/** A rules text as CommonMark. Its diagrams are fixed-width text, since most viewers strip inline SVG. */
public final class RulesMarkdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&#|~]|^[-+=]|(?<=^\\d{1,9})[.)]");

    private RulesMarkdown() {}

    public static String write(RulesText rules, Language language) {
        List<String> blocks = new ArrayList<>();
        blocks.add("# " + escape(rules.title()));
        blocks.add("*" + escape(language.text("rules.plain-text-legend")) + "*");
        for (RulesText.Section section : rules.sections()) {
            blocks.add("## " + escape(section.title()));
            section.paragraphs().forEach(paragraph -> blocks.add(escape(paragraph)));
            for (RulesText.Figure figure : section.figures()) {
                blocks.add("```text\n" + figure.text() + "\n```");
                blocks.add("*" + escape(figure.caption()) + "*");
            }
        }
        return String.join("\n\n", blocks) + "\n";
    }

    /** A translator's text stays text, whatever signs it holds. */
    private static String escape(String text) {
        return MARKUP.matcher(text.replaceAll("\\s*\\R\\s*", " ")).replaceAll("\\\\$0");
    }
}
