package org.goreferee.api.reply;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import org.goreferee.Language;
import org.goreferee.RulesText;
import org.goreferee.Variant;

/** A rules text as a whole page, with links to the other variants and languages. */
public final class RulesHtml {
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="%1$s" dir="%2$s">
            <head>
              <meta charset="utf-8">
              <meta name="viewport" content="width=device-width, initial-scale=1">
              <title>%3$s – Go Referee</title>
              <link rel="icon" href="../../../page/icon.svg">
              <link rel="stylesheet" href="../../../page/base.css">
              <link rel="stylesheet" href="../../../page/rules.css">
            </head>
            <body>
            <header class="masthead">
              <a class="brand" href="../../../?lang=%1$s"><img src="../../../page/icon.svg" alt="">Go Referee</a>
            </header>
            <main class="rules-layout">
              <nav class="rules-variants">
            %4$s  </nav>
              <article class="rules">
                <h1>%3$s</h1>
                <nav class="contents" aria-label="%5$s">
            %6$s    </nav>
            %7$s  </article>
            </main>
            <footer>
            %8$s</footer>
            </body>
            </html>
            """;

    private static final String SECTION = """
                <section id="%s">
                  <h2>%s</h2>
            %s      <div class="figures">
            %s      </div>
                </section>
            """;

    private RulesHtml() {}

    public static String write(RulesText rules, Language wording, List<Language> all) {
        return PAGE.formatted(
                escape(wording.tag()),
                wording.direction(),
                escape(rules.title()),
                each(List.of(Variant.values()), variant -> variantLink(variant, rules, wording)),
                escape(wording.text("page.contents")),
                each(rules.sections(), RulesHtml::sectionLink),
                each(rules.sections(), RulesHtml::section),
                each(all, RulesHtml::languageLink));
    }

    private static String variantLink(Variant variant, RulesText rules, Language wording) {
        return "    <a href=\"../%s/rules?lang=%s\"%s>%s</a>\n"
                .formatted(
                        variant.id(),
                        escape(wording.tag()),
                        variant == rules.variant() ? " aria-current=\"page\"" : "",
                        escape(wording.title(variant)));
    }

    private static String sectionLink(RulesText.Section section) {
        return "      <a href=\"#%s\">%s</a>\n".formatted(section.id(), escape(section.title()));
    }

    private static String languageLink(Language language) {
        return "  <a href=\"?lang=%1$s\" lang=\"%1$s\" hreflang=\"%1$s\">%2$s</a>\n"
                .formatted(escape(language.tag()), escape(language.name()));
    }

    private static String section(RulesText.Section section) {
        return SECTION.formatted(
                section.id(),
                escape(section.title()),
                each(section.paragraphs(), paragraph -> "      <p>" + escape(paragraph) + "</p>\n"),
                each(section.figures(), RulesHtml::figure));
    }

    private static String figure(RulesText.Figure figure) {
        return "        <figure>%s<figcaption>%s</figcaption></figure>\n"
                .formatted(figure.svg(), escape(figure.caption()));
    }

    private static <T> String each(List<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(joining());
    }

    /** A translator's text stays text, in an element and in an attribute. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}
