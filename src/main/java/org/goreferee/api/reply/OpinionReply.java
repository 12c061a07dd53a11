package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.Group;
import org.goreferee.Verdict.Opinion;

@RegisterForReflection
@Schema(name = "Opinion", description = "Our own view of the dead stones, beside those that were given.")
public record OpinionReply(
        @Schema(description = "Where we differ; empty if we agree.")
        List<DifferenceReply> groups,

        @Schema(description = "The count with the given dead stones, such as `B+3.5`.")
        String given,

        @Schema(description = "The count with ours.") String ours) {
    @Schema(name = "Difference")
    public record DifferenceReply(
            Color color,
            List<String> stones,

            @Schema(description = "What the players said: `dead` or `alive`.")
            String marked,

            @Schema(description = "What we find: `alive`, `dead`, `seki` or `unclear`.")
            String status,

            @Schema(description = "How sure we are: `proved`, `high` or `low`.")
            String confidence,

            String message) {
        static DifferenceReply of(Opinion.Difference difference, Notation notation) {
            return new DifferenceReply(
                    difference.color(),
                    notation.points(difference.stones()),
                    (difference.markedDead() ? Group.Status.DEAD : Group.Status.ALIVE).id(),
                    difference.status().id(),
                    difference.confidence().id(),
                    notation.language().describe(difference, notation.size()));
        }
    }

    static OpinionReply of(Opinion opinion, Notation notation) {
        return new OpinionReply(
                Mapped.list(opinion.differences(), difference -> DifferenceReply.of(difference, notation)),
                opinion.given().toString(),
                opinion.ours().toString());
    }
}
