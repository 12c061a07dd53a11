package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.Group;

@RegisterForReflection
@Schema(name = "Group", description = "Chains of one colour that share one fate.")
public record GroupReply(
        Color color,
        List<String> stones,

        @Schema(description = "`alive`, `dead`, `seki`, `critical` or `unclear`.")
        String status,

        @Schema(description = "What decided the status, such as `two-eyes` or `captured-by-reading`.")
        String reason,

        @Schema(description = "One point in each eye.") List<String> eyes,

        @Schema(description = "The points that kill a critical group, best first.")
        List<String> attack,

        @Schema(description = "The points that save a critical group, best first.")
        List<String> defence,

        @Schema(description = "Whether the best attack or defence needs a ko.")
        boolean ko,

        @Schema(description = "False if the group was not read to the end, so that its status is an estimate.")
        boolean readOut,

        String message) {
    static GroupReply of(Group group, Notation notation) {
        return new GroupReply(
                group.color(),
                notation.points(group.stones()),
                group.status().id(),
                group.reason().id(),
                notation.points(group.eyes()),
                notation.points(group.attack()),
                notation.points(group.defence()),
                group.ko(),
                group.readOut(),
                notation.language().describe(group, notation.size()));
    }
}
