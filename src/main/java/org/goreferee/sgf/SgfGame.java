package org.goreferee.sgf;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Diagnostic;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.diagnostic.Place;
import org.goreferee.rules.Move;
import org.goreferee.rules.PackedMoves;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Setup;
import org.goreferee.rules.Step;
import org.goreferee.sgf.NodeReader.Given;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.goreferee.sgf.values.NamedRules;
import org.goreferee.sgf.values.Results;
import org.jspecify.annotations.Nullable;

/** One game of a file, with all its nodes checked, seen along one line of play. Not thread-safe. */
public final class SgfGame {

    private final SgfFile file;
    private final SyntaxTree tree;
    private final int index;
    private final Findings findings;
    private final Line line;
    private final GameNodes nodes;
    private final HandicapStart opening;
    private final GameInfo info;

    /** Each step of the line as twice its node, plus one for a move, since a node's setup comes before its move. */
    private int[] steps;

    private int stepCount;
    private int moveCount;
    private int lossNode = SyntaxTree.NONE;
    private int movesBeforeLoss;

    SgfGame(SgfFile file, int index, List<Integer> path, @Nullable Integer handicap, Findings findings) {
        this.file = file;
        this.index = index;
        this.findings = findings;
        tree = file.tree();
        line = new Line(tree, index, path);
        nodes = new GameNodes(tree, index, line, findings);
        opening = HandicapStart.of(tree, line, nodes, handicap, findings);
        info = readInfo();
        steps = new int[line.length() + 1];
        collectSteps();
        reportGaps();
    }

    public GameInfo info() {
        return info;
    }

    /** The setup and moves of the line. Handicap stones that the record left out are among them. */
    public List<Step> steps() {
        return new Steps();
    }

    /** The same steps as {@link PackedMoves}. */
    public char[] packedSteps() {
        char[] packed = new char[stepCount];
        for (int step = 0; step < packed.length; step++) {
            packed[step] = (steps[step] & 1) == 1 ? nodes.packedMove(steps[step] >> 1) : PackedMoves.NONE;
        }
        return packed;
    }

    /** How many steps come before the move after the given one; all of them for null. */
    public int stepsUntil(@Nullable Integer move) {
        if (move == null) {
            return stepCount;
        }
        int step = 0;
        for (int moves = 0; step < stepCount && (moves < move || steps[step] % 2 == 0); step++) {
            moves += steps[step] % 2;
        }
        return step;
    }

    /** The moves of the whole line, legal or not. */
    public int moveCount() {
        return moveCount;
    }

    public boolean isMainLine() {
        return line.isMain();
    }

    /** How many of Black's first moves are handicap stones, and so not out of turn. */
    public int freeHandicap() {
        return opening.freeMoves();
    }

    public Place placeOf(int step) {
        return file.locator().placeOf(offsetOfMove(steps[step] / 2));
    }

    /** The marks on the position reached, in its last node or in one before that with no stone changed since. */
    public @Nullable Territory territory(@Nullable Integer untilMove) {
        for (int at = line.indexOf(nodeReached(untilMove)); at >= 0; at--) {
            int node = line.node(at);
            Territory marks = nodes.territory(node);
            // Some programs write empty marks without having counted.
            if (marks != null
                    && (nodes.dialect().isOwn()
                            || !marks.black().isEmpty()
                            || !marks.white().isEmpty())) {
                return marks;
            }
            if (nodes.move(node) != null || nodes.hasSetup(node)) {
                break;
            }
        }
        return null;
    }

    /** The error that makes the line unusable up to a move: a lost move, or a board that cannot be played on. */
    public @Nullable Diagnostic loss(@Nullable Integer untilMove) {
        if (info.size() == null) {
            return file.locator().firstError(this, findings, root(), true);
        }
        boolean reached = !isWhole() && (untilMove == null || movesBeforeLoss < untilMove);
        return reached ? file.locator().firstError(this, findings, lossNode, false) : null;
    }

    /** Whether no move of the line was lost. */
    public boolean isWhole() {
        return lossNode == SyntaxTree.NONE;
    }

    /** Adds a finding about a step of the line. */
    public void report(Code code, int step, String... arguments) {
        reportAt(code, steps[step] / 2, arguments);
    }

    /** All that was found in the game and in the text next to it, reports included. */
    public Diagnostics diagnostics() {
        return file.locator().locate(findings, this);
    }

    /** The first node. Nodes are numbered in file order, so each comes after its parent. */
    public int root() {
        return tree.root(index);
    }

    /** One past the last node of any variation. */
    public int end() {
        return tree.endNode(index);
    }

    public int parent(int node) {
        return tree.parent(node);
    }

    public boolean isFork(int node) {
        return tree.isFork(node);
    }

    public @Nullable Move moveAt(int node) {
        return nodes.move(node);
    }

    /** The move of each node from the root on, as {@link PackedMoves}. The array must not be changed. */
    public char[] packedMoves() {
        return nodes.packedMoves();
    }

    /** The first node from this one on that is a fork or has setup, or else the end. */
    public int nextForkOrSetup(int from) {
        int node = from;
        int end = end();
        while (node < end && !tree.isFork(node) && !hasSetup(node)) {
            node++;
        }
        return node;
    }

    /** A node's setup, which comes before its move. */
    public @Nullable Setup setupAt(int node) {
        if (!hasSetup(node)) {
            return null;
        }
        Setup setup = nodes.setup(node);
        List<Point> black = new ArrayList<>(setup.black());
        if (node == root()) {
            black.addAll(placedStones());
        }
        Color toPlay = node == opening.whiteStartsAfter() ? Color.WHITE : setup.toPlay();
        return new Setup(black, setup.white(), setup.empty(), toPlay);
    }

    /** How many points the setup of all variations names. */
    public int setupPoints() {
        return nodes.setupPoints();
    }

    /** Adds a finding about the move of any node. */
    public void reportAt(Code code, int node, String... arguments) {
        findings.add(code, offsetOfMove(node), arguments);
    }

    SgfFile file() {
        return file;
    }

    Line line() {
        return line;
    }

    GameNodes nodes() {
        return nodes;
    }

    /** The fixed handicap stones that the root lacks. */
    List<Point> placedStones() {
        if (opening.placed().isEmpty()) {
            return List.of();
        }
        Setup setup = nodes.setup(root());
        return opening.placed().stream()
                .filter(point -> !setup.white().contains(point)
                        && !setup.black().contains(point)
                        && !setup.empty().contains(point))
                .toList();
    }

    /** The last node before the move after the given one. */
    int nodeReached(@Nullable Integer untilMove) {
        int next = stepsUntil(untilMove);
        if (next == stepCount) {
            return line.node(line.length() - 1);
        }
        return steps[next] / 2 == root() ? root() : tree.parent(steps[next] / 2);
    }

    private boolean hasSetup(int node) {
        return nodes.hasSetup(node) || (node == root() && !opening.placed().isEmpty());
    }

    private int offsetOfMove(int node) {
        for (PropertyCursor cursor = new PropertyCursor(tree).open(node); cursor.nextProperty(); ) {
            if (cursor.property().kind() == Property.Kind.MOVE) {
                return cursor.offset();
            }
        }
        return tree.offset(node);
    }

    private void collectSteps() {
        for (int at = 0; at < line.length(); at++) {
            int node = line.node(at);
            if (stepCount + 2 > steps.length) {
                steps = Arrays.copyOf(steps, steps.length + steps.length / 2 + 2);
            }
            if (hasSetup(node)) {
                steps[stepCount++] = 2 * node;
            }
            if (nodes.packedMove(node) != PackedMoves.NONE) {
                steps[stepCount++] = 2 * node + 1;
                moveCount++;
            }
            if (nodes.hasLoss(node) && isWhole()) {
                lossNode = node;
                movesBeforeLoss = moveCount;
            }
        }
    }

    private GameInfo readInfo() {
        String ruleName = nodes.value(Property.RU);
        String komi = nodes.value(Property.KM);
        String result = nodes.value(Property.RE);
        NamedRules rules = ruleName == null ? null : NamedRules.read(ruleName);
        StoredSettings settings = nodes.settings();
        if (rules != null && rules.ko() != null) {
            settings = settings.or(new StoredSettings(rules.ko(), rules.suicide(), null, null, null, null));
        }
        return new GameInfo(
                nodes.dialect().size(),
                rules == null ? null : rules.variant(),
                komi == null ? null : new Quarters(Math.round(Double.parseDouble(komi) * 4)),
                opening.handicap(),
                name(Property.PB),
                name(Property.PW),
                result == null ? null : Results.standard(result),
                nodes.value(Property.DT),
                settings);
    }

    private @Nullable String name(Property player) {
        String name = nodes.value(player);
        return name == null || name.isEmpty() ? null : name;
    }

    private void reportGaps() {
        if (info.size() == null) {
            return;
        }
        Given komi = nodes.given(Property.KM);
        if (komi == null) {
            findings.add(Code.MISSING_KOMI, tree.offset(root()));
        } else if (nodes.dialect().isFox() && info.handicap() == 0 && Quarters.ZERO.equals(info.komi())) {
            // Fox has written KM[0] for even games that were played with komi.
            findings.add(Code.KOMI_DOUBTFUL, komi.offset(), "0");
        }
        if (nodes.given(Property.RU) == null) {
            findings.add(Code.MISSING_RULES, tree.offset(root()));
        }
    }

    private final class Steps extends AbstractList<Step> implements RandomAccess {
        @Override
        public Step get(int step) {
            int entry = steps[Objects.checkIndex(step, stepCount)];
            return Objects.requireNonNull(entry % 2 == 1 ? nodes.move(entry / 2) : setupAt(entry / 2));
        }

        @Override
        public int size() {
            return stepCount;
        }
    }
}
