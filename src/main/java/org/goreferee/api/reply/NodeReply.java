package org.goreferee.api.reply;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.BoardSize.Rectangle;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Node;
import org.goreferee.Node.Annotation;
import org.goreferee.Node.Clock;
import org.goreferee.Node.Judgement;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Node", description = "A node of the line played, with what a commentator added to it.")
public record NodeReply(
        @Schema(description = "The number of its move, or else of the last move before it.")
        int move,

        @Schema(description = "Null if the node has no move.") @Nullable
        Color color,

        @Schema(description = "A point or `pass`; null if the node has no move.") @Nullable
        String point,

        @Nullable String name,

        @Schema(description = "Plain text, with a line feed between lines.") @Nullable
        String comment,

        List<MarkReply> marks,
        List<LabelReply> labels,
        List<StrokeReply> lines,

        @Schema(description = "The part of the board to show from this node on; null leaves it as it was.") @Nullable
        ViewReply view,

        @Schema(description = "At a fork, every way to go on, in the order that `path` counts them; else empty.")
        List<BranchReply> branches,

        @Schema(description = "Who is to move after this node.")
        Color toPlay,

        @Schema(description = "The clocks that the node gives.")
        Clocks clock,

        @Schema(
                description =
                        "Any of `good-move`, `bad-move`, `doubtful-move`, `interesting-move`, `good-for-black` and `good-for-white`.")
        List<String> judgements) {
    public record Clocks(
            @Nullable ClockReply black, @Nullable ClockReply white) {}

    @Schema(name = "Clock", description = "The time left, and the periods or stones of overtime left.")
    public record ClockReply(
            @Nullable BigDecimal seconds, @Nullable Integer periods) {
        static @Nullable ClockReply of(@Nullable Clock clock) {
            return clock == null ? null : new ClockReply(clock.seconds(), clock.periodsLeft());
        }
    }

    @Schema(name = "Mark")
    public record MarkReply(
            String point,

            @Schema(description = "`triangle`, `square`, `circle`, `cross` or `selected`.")
            String shape) {}

    @Schema(name = "Label")
    public record LabelReply(String point, String text) {}

    @Schema(name = "Line", description = "A straight line. An arrow has its head at `to`.")
    public record StrokeReply(String from, String to, boolean arrow) {}

    @Schema(name = "View")
    public record ViewReply(String topLeft, String bottomRight) {}

    @Schema(name = "Branch", description = "A branch's first move; null if it ends or forks again before any.")
    public record BranchReply(
            @Nullable Color color,

            @Schema(description = "A point or `pass`.") @Nullable
            String point,

            @Schema(description = "Whether setup comes before that move.")
            boolean setup,

            @Schema(description = "The name of the branch's first node.") @Nullable
            String name) {}

    static NodeReply of(Node node, Notation notation) {
        Annotation notes = node.annotation();
        Rectangle view = notes.view();
        return new NodeReply(
                node.moveNumber(),
                colorOf(node.move()),
                pointOf(node.move(), notation),
                notes.name(),
                notes.comment(),
                Mapped.list(
                        notes.marks(),
                        mark -> new MarkReply(
                                notation.point(mark.point()), mark.shape().id())),
                Mapped.list(notes.labels(), label -> new LabelReply(notation.point(label.point()), label.text())),
                Mapped.list(
                        notes.strokes(),
                        line -> new StrokeReply(
                                notation.point(line.from()), notation.point(line.to()), line.isArrow())),
                view == null ? null : new ViewReply(notation.point(view.topLeft()), notation.point(view.bottomRight())),
                Mapped.list(
                        node.branches(),
                        branch -> new BranchReply(
                                colorOf(branch.firstMove()),
                                pointOf(branch.firstMove(), notation),
                                branch.setsUp(),
                                branch.name())),
                node.toPlay(),
                new Clocks(ClockReply.of(notes.clock(Color.BLACK)), ClockReply.of(notes.clock(Color.WHITE))),
                Mapped.list(notes.judgements(), Judgement::id));
    }

    private static @Nullable Color colorOf(@Nullable Move move) {
        return move == null ? null : move.color();
    }

    private static @Nullable String pointOf(@Nullable Move move, Notation notation) {
        return move == null ? null : notation.pointOrPass(move.point());
    }
}
