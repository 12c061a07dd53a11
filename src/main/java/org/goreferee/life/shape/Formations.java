package org.goreferee.life.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * The groups as a player sees them at a glance, before any reading. Chains belong together if they share two liberties, or
 * if room joins them. A player's room is the empty points that are nearer to that player's stones than to the opponent's.
 */
public final class Formations {
    /** Room is measured this many steps from a stone. */
    public static final int REACH = 4;

    /** With more room than this, a group is in no danger that reading could find. */
    private static final int MAX_CONFINED_ROOM = 16;

    /**
     * @param stones in no particular order
     * @param room the empty points that are its own
     */
    public record Formation(int color, int[] stones, int[] room) {}

    private final ChainBoard board;
    private final Grid grid;
    private final List<Formation> all = new ArrayList<>();
    private final int[] numberAt;
    private final byte[] nearest;

    private Formations(ChainBoard board) {
        this.board = board;
        grid = board.grid();
        numberAt = new int[grid.length()];
        Arrays.fill(numberAt, -1);
        nearest = new byte[grid.length()];
    }

    public static Formations of(ChainBoard board) {
        Formations formations = new Formations(board);
        formations.divideRoom();
        formations.gather();
        return formations;
    }

    /** In the order of their first stones. */
    public List<Formation> all() {
        return all;
    }

    public Formation at(int stone) {
        return all.get(numberAt[stone]);
    }

    /** Whether a group has little room and no two sure eyes, so that only reading can tell its fate. */
    public boolean isConfined(Formation formation) {
        return formation.room().length <= MAX_CONFINED_ROOM && !hasTwoSureEyes(formation);
    }

    public PointSet confinedStones() {
        return stonesOf(this::isConfined);
    }

    /** The stones of the confined groups whose room holds one of these points. */
    public PointSet confinedStonesAround(PointSet points) {
        return stonesOf(
                formation -> Arrays.stream(formation.room()).anyMatch(points::contains) && isConfined(formation));
    }

    private PointSet stonesOf(Predicate<Formation> isWanted) {
        PointSet stones = new PointSet(grid);
        for (Formation formation : all) {
            if (isWanted.test(formation)) {
                Arrays.stream(formation.stones()).forEach(stones::add);
            }
        }
        return stones;
    }

    private void divideRoom() {
        Distances black = distancesFrom(ChainBoard.BLACK);
        Distances white = distancesFrom(ChainBoard.WHITE);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (isEmpty(point) && black.to(point) != white.to(point)) {
                nearest[point] = (byte) (black.to(point) < white.to(point) ? ChainBoard.BLACK : ChainBoard.WHITE);
            }
        }
    }

    private Distances distancesFrom(int color) {
        return new Distances(grid, point -> board.at(point) == color, this::isEmpty, REACH);
    }

    private void gather() {
        PointSet members = new PointSet(grid);
        for (int first = grid.first(); first < grid.end(); first++) {
            if (!ChainBoard.isStone(board.at(first)) || numberAt[first] >= 0) {
                continue;
            }
            members.clear();
            members.addChain(board, first);
            // A chain in atari can be captured on its own, so it stands alone.
            if (board.libertyCount(first) > 1) {
                addRelatives(members, board.at(first));
            }
            int[] points = members.toArray();
            int[] stones =
                    Arrays.stream(points).filter(point -> !isEmpty(point)).toArray();
            for (int stone : stones) {
                numberAt[stone] = all.size();
            }
            all.add(new Formation(
                    board.at(first),
                    stones,
                    Arrays.stream(points).filter(this::isEmpty).toArray()));
        }
    }

    private void addRelatives(PointSet members, int color) {
        for (int i = 0; i < members.size(); i++) {
            int member = members.get(i);
            for (int side = 0; side < 4; side++) {
                int beside = member + grid.step(side);
                if (nearest[beside] == color || canJoin(beside, color)) {
                    members.add(beside);
                } else if (isEmpty(beside) && !isEmpty(member)) {
                    addLinkedAt(beside, member, members);
                }
            }
        }
    }

    /** Adds the chains that share this liberty, and another, with the chain of a member. */
    private void addLinkedAt(int liberty, int member, PointSet members) {
        for (int side = 0; side < 4; side++) {
            int friend = liberty + grid.step(side);
            if (canJoin(friend, board.at(member))
                    && !members.contains(friend)
                    && board.chain(friend) != board.chain(member)
                    && sharedLiberties(friend, member) >= 2) {
                members.add(friend);
            }
        }
    }

    private int sharedLiberties(int one, int other) {
        int[] liberties = new int[board.libertyCount(one)];
        board.liberties(one, liberties, 0);
        int shared = 0;
        for (int liberty : liberties) {
            shared += board.touches(liberty, board.chain(other)) ? 1 : 0;
        }
        return shared;
    }

    /** An eye is sure if the group alone encloses it, and the opponent can never hold enough corners to make it false. */
    private boolean hasTwoSureEyes(Formation formation) {
        int color = formation.color();
        PointSet seen = new PointSet(grid);
        PointSet space = new PointSet(grid);
        int eyes = 0;
        for (int start : formation.room()) {
            if (!seen.contains(start)) {
                space.clear();
                space.add(start);
                space.flood(point -> nearest[point] == color);
                seen.addAll(space);
                eyes += Arrays.stream(space.toArray()).allMatch(point -> isSureEyePoint(point, color)) ? 1 : 0;
            }
        }
        return eyes >= 2;
    }

    private boolean isSureEyePoint(int point, int color) {
        for (int side = 0; side < 4; side++) {
            int beside = point + grid.step(side);
            if (nearest[beside] != color && isOpenTo(beside, color)) {
                return false;
            }
        }
        return !Eyes.isFalse(board, point, corner -> isOpenTo(corner, color) && !isOnePointEye(corner, color));
    }

    /** Whether the opponent of this colour has a stone on the point, or may get one there. */
    private boolean isOpenTo(int point, int color) {
        return board.at(point) != ChainBoard.EDGE && !canJoin(point, color);
    }

    private boolean isOnePointEye(int point, int color) {
        return nearest[point] == color && Eyes.emptyNeighbours(board, point) == 0;
    }

    private boolean canJoin(int point, int color) {
        return board.at(point) == color && board.libertyCount(point) > 1;
    }

    private boolean isEmpty(int point) {
        return board.at(point) == ChainBoard.EMPTY;
    }
}
