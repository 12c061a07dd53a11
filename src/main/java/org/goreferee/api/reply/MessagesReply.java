package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Language;

@RegisterForReflection
@Schema(description = "The words that a user interface needs, in one language.")
public record MessagesReply(
        @Schema(description = "The language chosen.") String lang,
        @Schema(description = "`ltr` or `rtl`.") String direction,
        List<LocaleReply> locales,

        @Schema(description = "By the keys of the locale files, with each `{placeholder}` left to fill.")
        Map<String, String> messages) {

    private static final List<String> INTERFACE_KEYS = List.of("locale.", "page.", "variant.");

    @Schema(name = "LocaleSummary")
    public record LocaleReply(
            @Schema(description = "A BCP 47 tag.") String lang,

            @Schema(description = "The language's name in itself.")
            String name) {}

    public static MessagesReply of(Language wording, List<Language> all) {
        return new MessagesReply(
                wording.tag(),
                wording.direction(),
                all.stream()
                        .map(each -> new LocaleReply(each.tag(), each.name()))
                        .toList(),
                wording.textsUnder(INTERFACE_KEYS));
    }
}
