package org.goreferee.sgf;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameTree;
import org.goreferee.record.TreeShape;
import org.goreferee.record.Variation;
import org.goreferee.rules.Handicap;
import org.goreferee.sgf.GivenInfo.Given;
import org.goreferee.sgf.syntax.Property;
import org.jspecify.annotations.Nullable;

/**
 * How a game's handicap came onto the board: as setup, as Black's first moves, or not at all although HA names it.
 *
 * @param placed the fixed stones that the record left out
 * @param freeMoves how many of Black's first moves are handicap stones
 * @param whiteStartsAfter the node of the handicap stones, if White must be given the turn there because no PL does it; otherwise none
 * @param mismatched whether HA is not the number of Black's stones
 */
record HandicapStart(int handicap, List<Point> placed, int freeMoves, int whiteStartsAfter, boolean mismatched) {
    HandicapStart(int handicap, List<Point> placed, int freeMoves, int whiteStartsAfter) {
        this(handicap, placed, freeMoves, whiteStartsAfter, false);
    }

    /** What a line holds before White's first stone. */
    private static final class Start {
        final Set<Point> black = new HashSet<>();
        /** The points that were emptied or given to White, and so take no handicap stone. */
        final Set<Point> barred = new HashSet<>();

        int lastSetup = TreeShape.NONE;
        int firstMove = TreeShape.NONE;
        int blackMoves;
        int blackMovesInARow;
        boolean whiteMoved;
        boolean hasWhiteStones;

        @Nullable
        Color named;

        Start(Variation line, GameTree tree) {
            for (int index = 0; index < line.length(); index++) {
                int node = line.node(index);
                Setup setup = tree.setup(node);
                if (firstMove == TreeShape.NONE && setup != null) {
                    add(node, setup);
                }
                Move move = tree.move(node);
                if (move != null && !add(node, move)) {
                    return;
                }
            }
        }

        /** Whether a few black stones are set up, no white ones, and White moves first. */
        boolean looksLikeHandicap(BoardSize size) {
            return black.size() >= 2
                    && black.size() <= Math.max(9, size.area() / 16)
                    && !hasWhiteStones
                    && whiteMoved
                    && blackMovesInARow == 0;
        }

        private void add(int node, Setup setup) {
            setup.empty().forEach(black::remove);
            setup.white().forEach(black::remove);
            black.addAll(setup.black());
            barred.addAll(setup.empty());
            barred.addAll(setup.white());
            hasWhiteStones |= !setup.white().isEmpty();
            named = setup.toPlay() != null ? setup.toPlay() : named;
            lastSetup = node;
        }

        /** Some servers let White pass between the handicap stones. */
        private boolean add(int node, Move move) {
            firstMove = firstMove == TreeShape.NONE ? node : firstMove;
            whiteMoved |= move.color() == Color.WHITE;
            if (move.color() == Color.BLACK && !move.isPass()) {
                blackMoves++;
                blackMovesInARow += whiteMoved ? 0 : 1;
            }
            return move.isPass() == (move.color() == Color.WHITE);
        }
    }

    /** A handicap that the request gives replaces HA. */
    static HandicapStart of(GameNodes nodes, @Nullable Integer requested, Findings findings) {
        GameTree tree = nodes.tree();
        BoardSize size = nodes.dialect().size();
        Given written = nodes.given(Property.HA);
        String value = nodes.value(Property.HA);
        int handicap = requested != null ? requested : value == null ? 0 : Integer.parseInt(value);
        boolean mayBeHidden = nodes.dialect().isFox() && requested == null;
        if (size != null
                && written == null
                && requested == null
                && !nodes.dialect().isOwn()) {
            int unnamed = unnamedHandicap(nodes, size);
            if (unnamed > 0) {
                findings.add(Code.HANDICAP_INFERRED, tree.offset(0), Integer.toString(unnamed));
                return new HandicapStart(unnamed, List.of(), 0, TreeShape.NONE);
            }
        }
        if (size == null || (handicap < 2 && !mayBeHidden)) {
            return new HandicapStart(handicap, List.of(), 0, TreeShape.NONE);
        }
        Start start = new Start(nodes.line(), tree);
        int offset = written != null ? written.offset() : tree.offset(0);
        int stones = start.black.size();
        if (handicap < 2) {
            if (start.looksLikeHandicap(size)) {
                findings.add(Code.HANDICAP_INFERRED, offset, Integer.toString(stones));
                return new HandicapStart(stones, List.of(), 0, TreeShape.NONE);
            }
            int moves = start.blackMovesInARow;
            if (stones > 0 || moves < 2) {
                return new HandicapStart(handicap, List.of(), 0, TreeShape.NONE);
            }
            findings.add(Code.HANDICAP_AS_MOVES, tree.offset(start.firstMove), Integer.toString(moves));
            return new HandicapStart(moves, List.of(), moves, TreeShape.NONE);
        }
        // We always write fixed stones as setup. So if a file of ours has none, Black is still to place them freely.
        boolean isPlacing =
                !start.whiteMoved && (start.blackMoves > 0 || (nodes.dialect().isOwn() && requested == null));
        if (stones == 0 && (start.blackMovesInARow >= handicap || isPlacing)) {
            return new HandicapStart(handicap, List.of(), handicap, TreeShape.NONE);
        }
        boolean whiteStarts = start.blackMovesInARow == 0 && start.named != Color.BLACK;
        if (stones == 0
                && start.blackMoves < handicap
                && (whiteStarts || requested != null)
                && handicap <= Handicap.maxFixed(size)) {
            if (requested == null) {
                findings.add(Code.HANDICAP_STONES_PLACED, offset, Integer.toString(handicap));
            }
            int after = start.named != null ? TreeShape.NONE : Math.max(start.lastSetup, nodes.handicapNode());
            List<Point> fixed = Handicap.fixedPoints(size, handicap);
            return new HandicapStart(
                    handicap,
                    fixed,
                    0,
                    after,
                    requested == null && fixed.stream().anyMatch(start.barred::contains));
        }
        int found = stones > 0 ? stones : start.blackMoves;
        if (found != handicap && requested == null) {
            findings.add(Code.HANDICAP_MISMATCH, offset, Integer.toString(handicap), Integer.toString(found));
        }
        // Some servers set up all but the last stone, and play that one as the first move.
        boolean whiteIsDue = start.named == null && (stones >= handicap || whiteStarts);
        return new HandicapStart(
                handicap,
                List.of(),
                0,
                whiteIsDue ? start.lastSetup : TreeShape.NONE,
                found != handicap && requested == null);
    }

    /** The handicap of a game without HA that looks like a handicap game and has no full komi. Zero for any other game. */
    private static int unnamedHandicap(GameNodes nodes, BoardSize size) {
        Start start = new Start(nodes.line(), nodes.tree());
        String komi = nodes.value(Property.KM);
        return start.looksLikeHandicap(size) && (komi == null || Double.parseDouble(komi) <= 0.5)
                ? start.black.size()
                : 0;
    }
}
