package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.Regions.Region;

/**
 * What follows from the choice of dead stones alone: the surrounded areas, which living stones form one group, its
 * eyes, and the sekis. Two opposing groups that meet, and are both alive without two eyes, are in seki.
 */
public final class Settlement {
    // Neutral points out of the enemy's touch that make a group's eyes an open question rather than a seki.
    private static final int ROOM_FOR_EYES = 3;

    /** Living stones, with their territory and the neutral points by which they can connect. */
    private record Body(int color, int[] points, int eyes, boolean hasRoom) {
        boolean isShortOfEyes() {
            return eyes < 2 && !hasRoom;
        }
    }

    private final ChainBoard board;
    private final ChainBoard living;
    private final Grid grid;
    private final Regions regions;
    private final List<Body> bodies = new ArrayList<>();
    private final int[] bodyOf;
    private final PointSet seki;

    public Settlement(ChainBoard board, PointSet dead) {
        this.board = board;
        grid = board.grid();
        living = Regions.lift(board, dead);
        regions = new Regions(living);
        bodyOf = new int[grid.length()];
        seki = new PointSet(grid);
        findBodies();
        for (Body body : bodies) {
            if (body.isShortOfEyes() && meetsEnemyShortOfEyes(body)) {
                for (int index : body.points()) {
                    if (living.at(index) != ChainBoard.EMPTY || regions.owner(index) != ChainBoard.EMPTY) {
                        seki.add(index);
                    }
                }
            }
        }
    }

    /** The board with its dead stones. */
    public ChainBoard board() {
        return board;
    }

    /** The board without them. */
    public ChainBoard living() {
        return living;
    }

    /** Who surrounds a point, or {@link ChainBoard#EMPTY}. */
    public int owner(int index) {
        return regions.owner(index);
    }

    /** Whether this is a stone in seki, or a point in the eye of one. */
    public boolean isInSeki(int index) {
        return seki.contains(index);
    }

    /** A number that the living stones of one group share. */
    int group(int stone) {
        return bodyOf[stone];
    }

    boolean hasTwoEyes(int stone) {
        return bodies.get(bodyOf[stone]).eyes() >= 2;
    }

    private void findBodies() {
        int[] eyesAt = new int[grid.length()];
        Eyes eyes = new Eyes(board, living);
        for (Region region : regions.all()) {
            if (region.owner() != ChainBoard.EMPTY) {
                eyesAt[region.points()[0]] = eyes.count(region.points(), region.owner());
            }
        }
        Shapes shapes = new Shapes(living);
        PointSet seen = new PointSet(grid);
        PointSet body = new PointSet(grid);
        for (int start = grid.first(); start < grid.end(); start++) {
            int color = living.at(start);
            if (!ChainBoard.isStone(color) || seen.contains(start)) {
                continue;
            }
            body.clear();
            body.add(start);
            body.flood(index -> living.at(index) == color
                    || (living.at(index) == ChainBoard.EMPTY
                            && (regions.owner(index) == color || shapes.libertiesAfter(index, color) > 1)));
            int eyeCount = 0;
            int room = 0;
            for (int index : body.toArray()) {
                eyeCount += eyesAt[index];
                if (living.at(index) == color) {
                    seen.add(index);
                    bodyOf[index] = bodies.size();
                } else if (regions.owner(index) == ChainBoard.EMPTY) {
                    room += (Regions.colorsBeside(living, index) & ChainBoard.other(color)) == 0 ? 1 : 0;
                }
            }
            bodies.add(new Body(color, body.toArray(), eyeCount, room >= ROOM_FOR_EYES));
        }
    }

    private boolean meetsEnemyShortOfEyes(Body body) {
        int enemy = ChainBoard.other(body.color());
        for (int index : body.points()) {
            for (int side = 0; side < 4; side++) {
                int beside = index + grid.step(side);
                if (isShortOfEyes(beside, enemy)) {
                    return true;
                }
                for (int further = 0; further < 4 && living.at(beside) == ChainBoard.EMPTY; further++) {
                    if (isShortOfEyes(beside + grid.step(further), enemy)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean isShortOfEyes(int index, int color) {
        return living.at(index) == color && bodies.get(bodyOf[index]).isShortOfEyes();
    }
}
