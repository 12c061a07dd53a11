package org.goreferee.rulebook;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.stream.Stream;
import org.goreferee.Variant;
import org.goreferee.i18n.Locales;
import org.goreferee.i18n.Messages;

/** A rules text as a whole page, with links to the other variants and languages. */
public final class RulesHtml {
    private RulesHtml() {}

    public record VariantLink(String id, String title, boolean current) {}

    /** Checked at build time, which also spares the native image any reflection. */
    @CheckedTemplate(basePath = "")
    static class Templates {
        static native TemplateInstance rules(
                RulesText rules, String contents, List<VariantLink> variants, List<Messages> languages);
    }

    public static String write(RulesText rules, Locales locales) {
        Messages wording = rules.wording();
        List<VariantLink> variants = Stream.of(Variant.values())
                .map(variant ->
                        new VariantLink(variant.id(), wording.variantTitle(variant.id()), variant == rules.variant()))
                .toList();
        return Templates.rules(rules, wording.text("page.contents"), variants, locales.all())
                .render();
    }
}
