package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Language;
import org.goreferee.RulesText;

@RegisterForReflection
@Schema(description = "The rules of one variant, for someone who has never played.")
public record RulesReply(
        String variant,
        @Schema(description = "The language chosen.") String lang,
        String title,
        List<SectionReply> sections) {

    @Schema(name = "RulesSection")
    public record SectionReply(
            @Schema(description = "The same in every language, such as `liberties` or `ko`.")
            String id,

            String title,

            @Schema(description = "Plain text, with an empty line between paragraphs.")
            String text,

            List<DiagramReply> diagrams) {
        static SectionReply of(RulesText.Section section) {
            return new SectionReply(
                    section.id(),
                    section.title(),
                    String.join("\n\n", section.paragraphs()),
                    section.figures().stream().map(DiagramReply::of).toList());
        }
    }

    @Schema(name = "RulesDiagram")
    public record DiagramReply(
            String caption,

            @Schema(description = "The rows from the top: `X` is Black, `O` is White and `.` is empty.")
            List<String> board,

            @Schema(description = "The drawing, with the letters, numbers and marks that the caption speaks of.")
            String svg) {
        static DiagramReply of(RulesText.Figure figure) {
            return new DiagramReply(figure.caption(), figure.position().rows(), figure.svg());
        }
    }

    public static RulesReply of(RulesText rules, Language language) {
        return new RulesReply(
                rules.variant().id(),
                language.tag(),
                rules.title(),
                rules.sections().stream().map(SectionReply::of).toList());
    }
}
