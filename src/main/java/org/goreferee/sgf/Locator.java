package org.goreferee.sgf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Diagnostic;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.diagnostic.Findings.Finding;
import org.goreferee.diagnostic.Place;
import org.goreferee.diagnostic.Severity;
import org.goreferee.encoding.LineCounter;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/** Gives findings their line, column, game, path and move number. Only the few that are listed pay for it. */
final class Locator {

    private final SyntaxTree tree;
    private final LineCounter lines;

    Locator(SyntaxTree tree) {
        this.tree = tree;
        lines = new LineCounter(tree.text());
    }

    Place placeOf(int offset) {
        return lines.placeOf(offset);
    }

    /** A game that is at hand need not be read again for its move numbers. */
    Diagnostics locate(Findings findings, @Nullable SgfGame known) {
        return new Diagnostics(locate(findings.inFileOrder(), known), findings.omitted());
    }

    /** The first error from a node on that explains a lost move, or else an unusable board. */
    Diagnostic firstError(SgfGame game, Findings findings, int node, boolean ofBoard) {
        int offset = tree.offset(node);
        Finding error = findings.inFileOrder().stream()
                .filter(finding -> finding.offset() >= offset && finding.code().severity() == Severity.ERROR)
                .filter(finding -> ofBoard == (finding.code() == Code.NOT_GO || finding.code() == Code.INVALID_SIZE))
                .findFirst()
                // The error itself is past the quota of its code.
                .orElseGet(() -> new Finding(Code.INVALID_MOVE, offset, List.of("", "…")));
        return locate(List.of(error), game).get(0);
    }

    private List<Diagnostic> locate(List<Finding> findings, @Nullable SgfGame known) {
        List<Diagnostic> diagnostics = new ArrayList<>(findings.size());
        Walk walk = null;
        for (Finding finding : findings) {
            Place place = lines.placeOf(finding.offset());
            int node = tree.nodeAt(finding.offset());
            int game = node == SyntaxTree.NONE ? -1 : tree.gameOf(node);
            if (game < 0 || finding.offset() > tree.endOffset(game)) {
                diagnostics.add(new Diagnostic(finding.code(), place, null, null, null, finding.arguments()));
                continue;
            }
            if (walk == null || walk.game != game) {
                walk = new Walk(game, known != null && known.root() == tree.root(game) ? known : null);
            }
            walk.advanceTo(node);
            diagnostics.add(
                    new Diagnostic(finding.code(), place, game + 1, walk.path(), walk.move(), finding.arguments()));
        }
        return List.copyOf(diagnostics);
    }

    /** Goes through a game once, in file order, keeping the forks on the way to the current node. */
    private final class Walk {
        private static final int FIELDS = 3;

        private final int game;
        private @Nullable GameNodes nodes;
        private int node;
        private int moves;
        private boolean atMove;

        /** For each fork its node, the moves up to it, and the child taken. */
        private int[] forks = new int[4 * FIELDS];

        private int depth;

        Walk(int game, @Nullable SgfGame known) {
            this.game = game;
            nodes = known == null ? null : known.nodes();
            node = tree.root(game) - 1;
        }

        void advanceTo(int target) {
            while (node < target) {
                node++;
                int parent = tree.parent(node);
                if (parent != SyntaxTree.NONE && tree.isFork(parent)) {
                    enterVariation(parent);
                }
                atMove = hasMove();
                moves += atMove ? 1 : 0;
            }
        }

        private boolean hasMove() {
            if (nodes == null && node == tree.root(game) && !hasMoveProperty()) {
                return false;
            }
            if (nodes == null) {
                nodes = new GameNodes(tree, game, new Line(tree, game, List.of()), Findings.discarding());
            }
            return nodes.move(node) != null;
        }

        /** Most findings are in roots, and asking this spares reading their games again. */
        private boolean hasMoveProperty() {
            PropertyCursor cursor = new PropertyCursor(tree);
            return cursor.open(node).find(Property.B) || cursor.open(node).find(Property.W);
        }

        private void enterVariation(int fork) {
            if (fork == node - 1) {
                if (depth * FIELDS == forks.length) {
                    forks = Arrays.copyOf(forks, forks.length * 2);
                }
                forks[depth * FIELDS] = fork;
                forks[depth * FIELDS + 1] = moves;
                forks[depth++ * FIELDS + 2] = 1;
                return;
            }
            while (forks[(depth - 1) * FIELDS] != fork) {
                depth--;
            }
            moves = forks[(depth - 1) * FIELDS + 1];
            forks[(depth - 1) * FIELDS + 2]++;
        }

        @Nullable
        Integer move() {
            return atMove ? moves : null;
        }

        @Nullable
        List<Integer> path() {
            int length = depth;
            while (length > 0 && forks[(length - 1) * FIELDS + 2] == 1) {
                length--;
            }
            if (length > Diagnostic.LONGEST_PATH) {
                return null;
            }
            List<Integer> path = new ArrayList<>(length);
            for (int fork = 0; fork < length; fork++) {
                path.add(forks[fork * FIELDS + 2]);
            }
            return List.copyOf(path);
        }
    }
}
