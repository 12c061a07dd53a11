package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.Group;
import org.goreferee.Group.Reason;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.Eyes;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;
import org.goreferee.life.shape.Regions.Region;

/** Gathers chains into groups, each with its status and the reason for it. */
public final class Groups {
    private record Verdict(Group.Status status, Reason reason) {}

    private final SekiAnalysis sekis;
    private final ChainStatuses statuses;
    private final PointSet open;
    private final ChainBoard board;
    private final Grid grid;
    private final int[] eyesOfDead;

    private Groups(SekiAnalysis sekis, ChainStatuses statuses, OpenAreas open) {
        this.open = open.points();
        this.sekis = sekis;
        this.statuses = statuses;
        board = sekis.board();
        grid = board.grid();
        eyesOfDead = new int[grid.length()];
    }

    /** In reading order of their first stones. */
    public static List<ChainGroup> of(SekiAnalysis sekis, ChainStatuses statuses, OpenAreas open) {
        return new Groups(sekis, statuses, open).gather();
    }

    private List<ChainGroup> gather() {
        countEyesOfDead();
        List<ChainGroup> groups = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        PointSet members = new PointSet(grid);
        for (int first = grid.first(); first < grid.end(); first++) {
            if (!ChainBoard.isStone(board.at(first)) || seen.contains(first)) {
                continue;
            }
            PointSet relatives = statuses.isDead(first) ? deadGroup(first) : livingGroup(first);
            int eyes = 0;
            for (int i = 0; i < relatives.size(); i++) {
                eyes += statuses.isDead(first) ? eyesOfDead[relatives.get(i)] : sekis.eyesAt(relatives.get(i));
            }
            Verdict verdict = verdict(first, eyes);
            members.clear();
            for (int point : relatives.toArray()) {
                if (board.at(point) == board.at(first)
                        && statuses.isDead(point) == statuses.isDead(first)
                        && verdict(point, eyes).equals(verdict)
                        && seen.add(point)) {
                    members.add(point);
                }
            }
            groups.add(new ChainGroup(
                    ChainBoard.colorOf(board.at(first)), members.points(), verdict.status(), verdict.reason()));
        }
        return groups;
    }

    private Verdict verdict(int stone, int eyes) {
        Reason reason = statuses.reason(stone);
        if (statuses.isDead(stone)) {
            boolean lacksEyes = reason == Reason.CAPTURED_IN_PLAYOUTS && eyes < 2 && !statuses.isDoubtful(stone);
            return new Verdict(Group.Status.DEAD, lacksEyes ? Reason.CANNOT_MAKE_TWO_EYES : reason);
        }
        if (reason != Reason.BY_RULE && sekis.isInSeki(stone)) {
            return new Verdict(Group.Status.SEKI, Reason.SEKI);
        }
        if (reason == Reason.UNDECIDED) {
            return new Verdict(Group.Status.UNCLEAR, reason);
        }
        boolean hasEyes = reason == Reason.SURVIVES_PLAYOUTS && eyes >= 2;
        return new Verdict(Group.Status.ALIVE, hasEyes ? Reason.TWO_EYES : reason);
    }

    /** Living chains with the points that join them. In an open area only their own liberties do, as in a jump or an extension. */
    private PointSet livingGroup(int stone) {
        int color = board.at(stone);
        ChainBoard living = sekis.living();
        PointSet group = new PointSet(grid);
        group.add(stone);
        group.flood(point -> living.at(point) == ChainBoard.EMPTY
                ? !open.contains(point) || sekis.owner(point) == color || Regions.colorsBeside(living, point) == color
                : living.at(point) == color && sekis.group(point) == sekis.group(stone));
        return group;
    }

    /** Dead chains that share liberties, with those liberties. */
    private PointSet deadGroup(int stone) {
        int color = board.at(stone);
        PointSet group = new PointSet(grid);
        group.add(stone);
        group.flood(
                point -> isDead(point, color) || (board.at(point) == ChainBoard.EMPTY && touchesDead(point, color)));
        return group;
    }

    private void countEyesOfDead() {
        Eyes eyes = new Eyes(board, board);
        for (Region region : new Regions(board).all()) {
            if (region.owner() == ChainBoard.EMPTY) {
                continue;
            }
            for (int point : region.points()) {
                if (touchesDead(point, region.owner())) {
                    eyesOfDead[point] = eyes.count(region.points(), region.owner());
                    break;
                }
            }
        }
    }

    private boolean touchesDead(int point, int color) {
        for (int side = 0; side < 4; side++) {
            if (isDead(point + grid.step(side), color)) {
                return true;
            }
        }
        return false;
    }

    private boolean isDead(int point, int color) {
        return board.at(point) == color && statuses.isDead(point);
    }
}
