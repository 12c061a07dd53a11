package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;

/** Benson's proof of which chains cannot be captured even if their owner always passes. */
public final class Benson {
    /** A connected area without the owner's stones, the chains around it, and those that touch all its empty points. */
    private record Enclosure(int[] points, int[] chains, int[] vitalTo) {}

    private Benson() {}

    /** For each point the colour that is proved to own it, or {@link ChainBoard#EMPTY}. */
    public static byte[] provedOwners(ChainBoard board) {
        byte[] owners = new byte[board.grid().length()];
        prove(board, ChainBoard.BLACK, owners);
        prove(board, ChainBoard.WHITE, owners);
        return owners;
    }

    private static void prove(ChainBoard board, int owner, byte[] owners) {
        Grid grid = board.grid();
        List<Enclosure> healthy = enclosures(board, owner);
        int[] vitalCount;
        boolean dropped;
        do {
            int[] counts = new int[grid.length()];
            for (Enclosure enclosure : healthy) {
                for (int chain : enclosure.vitalTo()) {
                    counts[chain]++;
                }
            }
            dropped = healthy.removeIf(enclosure -> hasWeakChain(enclosure, counts));
            vitalCount = counts;
        } while (dropped);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (board.at(index) == owner && vitalCount[board.chain(index)] >= 2) {
                owners[index] = (byte) owner;
            }
        }
        for (Enclosure enclosure : healthy) {
            for (int index : enclosure.points()) {
                owners[index] = (byte) owner;
            }
        }
    }

    private static boolean hasWeakChain(Enclosure enclosure, int[] vitalCount) {
        for (int chain : enclosure.chains()) {
            if (vitalCount[chain] < 2) {
                return true;
            }
        }
        return false;
    }

    /** The enclosures that are vital to some chain. */
    private static List<Enclosure> enclosures(ChainBoard board, int owner) {
        Grid grid = board.grid();
        List<Enclosure> enclosures = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        PointSet area = new PointSet(grid);
        PointSet chains = new PointSet(grid);
        PointSet vitalTo = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            if (board.at(start) != ChainBoard.EMPTY || seen.contains(start)) {
                continue;
            }
            area.clear();
            chains.clear();
            vitalTo.clear();
            area.add(start);
            area.flood(index -> board.at(index) != owner && board.at(index) != ChainBoard.EDGE);
            seen.addAll(area);
            for (int i = 0; i < area.size(); i++) {
                for (int side = 0; side < 4; side++) {
                    int beside = area.get(i) + grid.step(side);
                    if (board.at(beside) == owner
                            && chains.add(board.chain(beside))
                            && touchesEveryEmptyPoint(board, board.chain(beside), area)) {
                        vitalTo.add(board.chain(beside));
                    }
                }
            }
            if (!vitalTo.isEmpty()) {
                enclosures.add(new Enclosure(area.toArray(), chains.toArray(), vitalTo.toArray()));
            }
        }
        return enclosures;
    }

    private static boolean touchesEveryEmptyPoint(ChainBoard board, int chain, PointSet area) {
        for (int i = 0; i < area.size(); i++) {
            if (board.at(area.get(i)) == ChainBoard.EMPTY && !board.touches(area.get(i), chain)) {
                return false;
            }
        }
        return true;
    }
}
