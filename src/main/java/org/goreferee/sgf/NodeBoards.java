package org.goreferee.sgf;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Step.Setup;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.ReplayBoard;
import org.goreferee.record.GameTree;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.TreeShape;
import org.jspecify.annotations.Nullable;

/**
 * Tells where stones stand after a node, without judging a move. It plays nothing until it is asked, and plays each node
 * once if it is asked in the order of a walk through the tree.
 */
final class NodeBoards {
    /** A node on the way from the root, and the board's mark from before it was played. */
    private record Played(int node, int mark) {}

    private final GameTree tree;
    private final BoardSize size;
    private final Deque<Played> path = new ArrayDeque<>();
    private final BitSet onPath = new BitSet();
    private @Nullable ReplayBoard board;

    NodeBoards(GameTree tree, BoardSize size) {
        this.tree = tree;
        this.size = size;
    }

    boolean hasStone(int node, Point point) {
        if (board == null) {
            board = new ReplayBoard(size);
        }
        goTo(node, board);
        return board.at(board.grid().index(point)) != ChainBoard.EMPTY;
    }

    private void goTo(int node, ReplayBoard stones) {
        Deque<Integer> ahead = new ArrayDeque<>();
        int shared = node;
        while (shared != TreeShape.NONE && !onPath.get(shared)) {
            ahead.push(shared);
            shared = tree.shape().parent(shared);
        }
        while (!path.isEmpty() && path.getFirst().node() != shared) {
            Played last = path.pop();
            onPath.clear(last.node());
            stones.rollBack(last.mark());
        }
        for (int next : ahead) {
            path.push(new Played(next, stones.mark()));
            onPath.set(next);
            play(next, stones);
        }
    }

    private void play(int node, ReplayBoard stones) {
        Setup setup = tree.setup(node);
        if (setup != null) {
            setup.empty().forEach(point -> stones.set(stones.grid().index(point), ChainBoard.EMPTY));
            setup.black().forEach(point -> stones.set(stones.grid().index(point), ChainBoard.BLACK));
            setup.white().forEach(point -> stones.set(stones.grid().index(point), ChainBoard.WHITE));
        }
        Move move = tree.move(node);
        Point point = move == null ? null : move.point();
        if (move != null
                && point != null
                && size.contains(point)
                && stones.at(stones.grid().index(point)) == ChainBoard.EMPTY) {
            stones.play(stones.grid().index(point), move.color() == Color.BLACK ? ChainBoard.BLACK : ChainBoard.WHITE);
        }
        if (stones.work() > ReadLimits.MAX_BOARD_WORK) {
            throw new LimitExceeded(Limit.BOARD_WORK, ReadLimits.MAX_BOARD_WORK);
        }
    }
}
