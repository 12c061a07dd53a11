package org.goreferee.record;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.goreferee.Color;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Place;
import org.goreferee.Move;
import org.goreferee.Step;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.encoding.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * One game with all its variations, seen along one line of play. Every reader yields one, and it never changes.
 *
 * @param freeHandicap how many of Black's first moves are handicap stones, and so not out of turn
 * @param marks the territory that the record marks, by node of the line
 * @param loss null if the whole line could be read
 * @param findings in the game and in the text next to it
 * @param origin null for a move list
 */
public record GameRecord(
        RecordInfo info,
        GameTree tree,
        Variation line,
        int freeHandicap,
        List<Resignation> resignations,
        Map<Integer, TerritoryMarks> marks,
        @Nullable Loss loss,
        FindingList findings,
        @Nullable Origin origin) {
    /** A resignation is no move, and has no node of its own. */
    public record Resignation(int beforeNode, Color color) {}

    /** The error after which the line cannot be replayed: a move was lost, or the board is unusable. */
    public record Loss(int movesBefore, Finding cause) {}

    /** Where in which file the game stands. */
    public record Origin(RecordFile file, GameChoice choice, int endOffset) {}

    public GameRecord {
        resignations = List.copyOf(resignations);
        marks = Map.copyOf(marks);
    }

    /** The setup and moves of the line. Handicap stones that the record left out are among them. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>(line.length() + 1);
        for (int index = 0; index < line.length(); index++) {
            Setup setup = tree.setup(line.node(index));
            Move move = tree.move(line.node(index));
            if (setup != null) {
                steps.add(setup);
            }
            if (move != null) {
                steps.add(move);
            }
        }
        return steps;
    }

    /** The moves of the whole line, legal or not. */
    public int moveCount() {
        return movesOn(line);
    }

    private int movesOn(Variation nodes) {
        int moves = 0;
        for (int index = 0; index < nodes.length(); index++) {
            moves += tree.move(nodes.node(index)) == null ? 0 : 1;
        }
        return moves;
    }

    /** The same game, as if its line ended with the node at an index. */
    public GameRecord untilNode(int index) {
        Variation part = line.until(index);
        Loss kept = loss != null && loss.movesBefore() < movesOn(part) ? loss : null;
        int last = part.node(part.length() - 1);
        List<Resignation> made = resignations.stream()
                .filter(resignation -> resignation.beforeNode() <= last)
                .toList();
        return new GameRecord(info, tree, part, freeHandicap, made, marks, kept, findings, origin);
    }

    /** The node at which a replay of so many moves stops, which is the last one before the next move. For null it is the last node of the line. */
    public int nodeReached(@Nullable Integer untilMove) {
        int movesLeft = requireNonNullElse(untilMove, Integer.MAX_VALUE);
        for (int index = 0; index < line.length(); index++) {
            if (tree.move(line.node(index)) != null && movesLeft-- == 0) {
                return line.node(Math.max(0, index - 1));
            }
        }
        return line.node(line.length() - 1);
    }

    /** The territory marks that hold at a node. They are its own, or those of an earlier node if no stone has changed since. */
    public @Nullable TerritoryMarks marksAt(int reached) {
        for (int node = reached; node != TreeShape.NONE; node = tree.shape().parent(node)) {
            if (marks.containsKey(node) || tree.move(node) != null || tree.setup(node) != null) {
                return marks.get(node);
            }
        }
        return null;
    }

    /** Whether a move out of turn is illegal. SGF allows it and a move list does not. A file that we wrote from a move list with such a move is judged like that list. */
    public boolean hasStrictTurns() {
        return origin == null || info.settings().resignations() != null;
    }

    /** How the game's text was decoded; null for a move list and for a file that was UTF-8 already. */
    public SourceText.@Nullable Part decoding() {
        return origin == null ? null : origin.file().decodingOf(origin.choice().number());
    }

    /** The line and column of an offset; null in a move list, which has no text. */
    public @Nullable Place placeOf(int offset) {
        return origin == null ? null : origin.file().placeOf(offset);
    }

    /** Gives findings, which must be in file order, their line, column, game, path and move number. */
    public List<Diagnostic> locate(List<Finding> found) {
        return new Locator(this).locate(found);
    }
}
