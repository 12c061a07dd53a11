package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Color;
import org.goreferee.Count;
import org.goreferee.Count.Tally;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Score", description = "Our count of the position reached.")
public record CountReply(
        @Schema(description = "Such as `B+3.5`, `0` for a draw, or `B+0` for a tie under Ing's rules.")
        String result,

        @Schema(description = "Null for a draw.") @Nullable Color winner,
        BigDecimal margin,

        @Schema(
                description =
                        "Whether the record holds the same count. Null unless it holds one and its whole main line was played.")
        @Nullable
        Boolean matchesRecord,

        @Schema(description = "The same for the winner alone.") @Nullable
        Boolean matchesWinner,

        @Schema(description = "Where the dead stones came from: `given`, `record` or `auto`.")
        String removal,

        @Schema(description = "The mode really applied: `none`, `false-eyes` or `all`.")
        String teire,

        @Schema(description = "Changes when a release finds dead stones or teire differently.")
        String engine,

        TallyReply black,
        TallyReply white,
        List<String> deadStones,
        List<String> sekiStones,
        Territory territory,

        @Schema(description = "Empty points that count for nobody.")
        List<String> neutral,

        @Schema(description = "Surrounded points that their owner must fill, and so does not get.")
        List<String> teirePoints,

        @Schema(description = "The points of `territory` that area counting gave to whoever fills them in turn.")
        List<String> playedOut,

        @Schema(
                description =
                        "Stones agreed to be dead that cannot be captured, or left alive that cannot be saved. They count as agreed.")
        List<String> contradictedStones,

        @Schema(description = "False when the count is only an estimate.")
        boolean settled,

        List<DoubtReply> doubts) {

    @Schema(name = "Tally", description = "One player's points. What the rules leave out is 0, and `total` is the sum.")
    public record TallyReply(
            int territory,
            int stones,
            int prisoners,
            int deadPrisoners,
            BigDecimal komi,
            int compensation,

            @Schema(description = "Minus two for each independently living group, where the rules have that tax.")
            int groupTax,

            @Schema(description = "Half a point for the first to pass, where the rules have a button.")
            BigDecimal button,

            BigDecimal total) {
        static TallyReply of(Tally tally) {
            return new TallyReply(
                    tally.territory(),
                    tally.stones(),
                    tally.prisoners(),
                    tally.deadPrisoners(),
                    tally.komi().decimal(),
                    tally.compensation(),
                    tally.groupTax(),
                    tally.button().decimal(),
                    tally.total().decimal());
        }
    }

    public record Territory(List<String> black, List<String> white) {}

    @Schema(name = "Doubt", description = "A place where the count is an estimate.")
    public record DoubtReply(
            @Schema(description = "`open-border`, `open-ko` or `unclear-group`.")
            String code,

            List<String> points) {}

    static CountReply of(Count count, Notation notation) {
        return new CountReply(
                count.toString(),
                count.leader().orElse(null),
                count.margin().decimal(),
                count.matchesRecord().orElse(null),
                count.matchesWinner().orElse(null),
                count.basis().id(),
                count.teire().id(),
                Count.ENGINE,
                TallyReply.of(count.tally(Color.BLACK)),
                TallyReply.of(count.tally(Color.WHITE)),
                notation.points(count.deadStones()),
                notation.points(count.sekiStones()),
                new Territory(
                        notation.points(count.territory(Color.BLACK)), notation.points(count.territory(Color.WHITE))),
                notation.points(count.neutral()),
                notation.points(count.teirePoints()),
                notation.points(count.playedOut()),
                notation.points(count.contradictedStones()),
                count.settled(),
                Mapped.list(
                        count.doubts(), doubt -> new DoubtReply(doubt.code().id(), notation.points(doubt.points()))));
    }
}
