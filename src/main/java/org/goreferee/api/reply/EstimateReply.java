package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Estimate;
import org.goreferee.Point;

@RegisterForReflection
@Schema(name = "Estimate", description = "What the position is expected to come to. It is never a result.")
public record EstimateReply(
        @Schema(description = "In points with komi, and positive for Black.")
        BigDecimal lead,

        @Schema(description = "The rows from the top, from -1 for White's points to 1 for Black's.")
        List<List<BigDecimal>> ownership) {
    static EstimateReply of(Estimate estimate) {
        List<List<BigDecimal>> rows = IntStream.range(0, estimate.size().height())
                .mapToObj(row -> IntStream.range(0, estimate.size().width())
                        .mapToObj(column -> decimal(estimate.ownership(Point.of(column, row))))
                        .toList())
                .toList();
        return new EstimateReply(decimal(estimate.lead()), rows);
    }

    /** To a hundredth. Java's versions print a double in different ways, and a decimal in only one. */
    static BigDecimal decimal(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2).stripTrailingZeros();
    }
}
