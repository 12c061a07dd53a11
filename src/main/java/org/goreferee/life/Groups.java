package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Color;
import org.goreferee.board.Grid;
import org.goreferee.life.Regions.Region;

/** Gathers chains into groups, each with its status and the reason for it. */
public final class Groups {
    private record Verdict(GroupStatus status, Reason reason) {}

    private final Settlement settlement;
    private final Fates fates;
    private final ChainBoard board;
    private final Grid grid;
    private final int[] eyesOfDead;

    private Groups(Settlement settlement, Fates fates) {
        this.settlement = settlement;
        this.fates = fates;
        board = settlement.board();
        grid = board.grid();
        eyesOfDead = new int[grid.length()];
    }

    /** In reading order of their first stones. */
    public static List<Group> of(Settlement settlement, Fates fates) {
        return new Groups(settlement, fates).gather();
    }

    private List<Group> gather() {
        countEyesOfDead();
        List<Group> groups = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        PointSet members = new PointSet(grid);
        for (int first = grid.first(); first < grid.end(); first++) {
            if (!ChainBoard.isStone(board.at(first)) || seen.contains(first)) {
                continue;
            }
            PointSet relatives = fates.isDead(first) ? deadGroup(first) : livingGroup(first);
            int eyes = 0;
            for (int i = 0; i < relatives.size(); i++) {
                eyes += eyesOfDead[relatives.get(i)];
            }
            Verdict verdict = verdict(first, eyes);
            members.clear();
            for (int index : relatives.toArray()) {
                if (board.at(index) == board.at(first) && verdict(index, eyes).equals(verdict) && seen.add(index)) {
                    members.add(index);
                }
            }
            groups.add(new Group(Color.ofStone(board.at(first)), members.points(), verdict.status(), verdict.reason()));
        }
        return groups;
    }

    private Verdict verdict(int stone, int eyesIfDead) {
        Reason reason = fates.reason(stone);
        if (fates.isDead(stone)) {
            boolean lacksEyes = reason == Reason.CAPTURED_IN_PLAYOUTS && eyesIfDead < 2 && !fates.isDoubtful(stone);
            return new Verdict(GroupStatus.DEAD, lacksEyes ? Reason.CANNOT_MAKE_TWO_EYES : reason);
        }
        if (reason != Reason.BY_RULE && settlement.isInSeki(stone)) {
            return new Verdict(GroupStatus.SEKI, Reason.SEKI);
        }
        if (reason == Reason.UNDECIDED) {
            return new Verdict(GroupStatus.UNCLEAR, reason);
        }
        boolean hasEyes = reason == Reason.SURVIVES_PLAYOUTS && settlement.hasTwoEyes(stone);
        return new Verdict(GroupStatus.ALIVE, hasEyes ? Reason.TWO_EYES : reason);
    }

    private PointSet livingGroup(int stone) {
        PointSet group = new PointSet(grid);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (settlement.living().at(index) == board.at(stone)
                    && settlement.group(index) == settlement.group(stone)) {
                group.add(index);
            }
        }
        return group;
    }

    /** Dead chains that share liberties, with those liberties. */
    private PointSet deadGroup(int stone) {
        int color = board.at(stone);
        PointSet group = new PointSet(grid);
        group.add(stone);
        group.flood(
                index -> isDead(index, color) || (board.at(index) == ChainBoard.EMPTY && touchesDead(index, color)));
        return group;
    }

    private void countEyesOfDead() {
        Eyes eyes = new Eyes(board, board);
        for (Region region : new Regions(board).all()) {
            if (region.owner() == ChainBoard.EMPTY) {
                continue;
            }
            for (int index : region.points()) {
                if (touchesDead(index, region.owner())) {
                    eyesOfDead[index] = eyes.count(region.points(), region.owner());
                    break;
                }
            }
        }
    }

    private boolean touchesDead(int index, int color) {
        for (int side = 0; side < 4; side++) {
            if (isDead(index + grid.step(side), color)) {
                return true;
            }
        }
        return false;
    }

    private boolean isDead(int index, int color) {
        return board.at(index) == color && fates.isDead(index);
    }
}
