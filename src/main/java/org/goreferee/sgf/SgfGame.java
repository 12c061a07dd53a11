package org.goreferee.sgf;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.Damage;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.TreeShape;
import org.jspecify.annotations.Nullable;

/** Reads one game of a file into its record. */
final class SgfGame {
    private static final Setup NO_SETUP = new Setup(List.of(), List.of(), List.of(), null);

    private static final Set<Code> BOARD_ERRORS = Set.of(Code.NOT_GO, Code.BOARD_UNSUPPORTED, Code.INVALID_SIZE);

    private final GameNodes nodes;
    private final Findings findings;
    private final List<Point> placedStones;
    private final GameRecord record;

    SgfGame(SgfFile file, GameChoice choice, Findings findings) {
        this.findings = findings;
        int index = choice.number() - 1;
        nodes = new GameNodes(file.tree(), index, choice.path(), findings);
        if (choice.annotated()) {
            nodes.readAnnotations();
        }
        HandicapStart start = HandicapStart.of(nodes, choice.handicap(), findings);
        placedStones = completeSetup(start);
        RecordInfo info = new InfoReader(nodes, start, findings).read();
        record = new GameRecord(
                info,
                nodes.tree(),
                nodes.line(),
                start.freeMoves(),
                requireNonNullElse(info.settings().resignations(), List.of()),
                nodes.marks(),
                loss(),
                findings.toList(),
                new GameRecord.Origin(file, choice, file.tree().endOffset(index)));
    }

    GameRecord record() {
        return record;
    }

    GameNodes nodes() {
        return nodes;
    }

    /** The fixed handicap stones that the root lacked. */
    List<Point> placedStones() {
        return placedStones;
    }

    /** Adds the handicap stones and the turn that the record leaves out, and returns the stones. */
    private List<Point> completeSetup(HandicapStart start) {
        Setup root = setupOf(nodes.handicapNode());
        List<Point> placed = start.placed().stream()
                .filter(point -> !root.white().contains(point)
                        && !root.black().contains(point)
                        && !root.empty().contains(point))
                .toList();
        if (!start.placed().isEmpty()) {
            List<Point> black =
                    Stream.concat(root.black().stream(), placed.stream()).toList();
            nodes.replaceSetup(nodes.handicapNode(), new Setup(black, root.white(), root.empty(), root.toPlay()));
        }
        if (start.whiteStartsAfter() != TreeShape.NONE) {
            Setup last = setupOf(start.whiteStartsAfter());
            nodes.replaceSetup(
                    start.whiteStartsAfter(), new Setup(last.black(), last.white(), last.empty(), Color.WHITE));
        }
        return placed;
    }

    private Setup setupOf(int node) {
        return requireNonNullElse(nodes.tree().setup(node), NO_SETUP);
    }

    private GameRecord.@Nullable Loss loss() {
        if (nodes.dialect().size() == null) {
            return new GameRecord.Loss(-1, firstError(0, true));
        }
        if (nodes.lossNode() == TreeShape.NONE) {
            return null;
        }
        int moves = 0;
        for (int node = nodes.lossNode();
                node != TreeShape.NONE;
                node = nodes.tree().shape().parent(node)) {
            moves += nodes.tree().move(node) == null ? 0 : 1;
        }
        return new GameRecord.Loss(moves, firstError(nodes.lossNode(), false));
    }

    /** The first error from a node on that explains an unusable board, or else a lost move. */
    private Finding firstError(int node, boolean ofBoard) {
        int offset = nodes.tree().offset(node);
        return findings.inFileOrder().stream()
                .filter(finding -> finding.offset() >= offset)
                .filter(finding -> (ofBoard ? BOARD_ERRORS.contains(finding.code()) : Damage.losesMove(finding.code())))
                .findFirst()
                // The error was not listed, because the game has too many of its kind.
                .orElseGet(() -> new Finding(Code.INVALID_MOVE, offset, List.of("", "…")));
    }
}
