package org.goreferee.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.Eyes;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;
import org.goreferee.life.shape.Regions.Region;
import org.goreferee.life.shape.Shapes;

/**
 * What follows from the choice of dead stones alone: the surrounded areas, which living stones form one group, its
 * eyes, and the sekis. Two opposing groups that meet, and are both alive without two eyes, are in seki.
 */
public final class SekiAnalysis {
    // A group beside this many neutral points that no enemy touches may still make eyes there, so it is not called a
    // seki.
    private static final int ROOM_FOR_EYES = 3;

    /** Living stones, with their territory and the neutral points by which they can connect. */
    private record Body(int color, int[] points, int eyes, int stones, int territory, boolean hasRoom) {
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
    private final int[] eyesAt;
    private final PointSet seki;

    public SekiAnalysis(ChainBoard board, PointSet dead) {
        this.board = board;
        grid = board.grid();
        living = Regions.lift(board, dead);
        regions = new Regions(living);
        bodyOf = new int[grid.length()];
        eyesAt = new int[grid.length()];
        seki = new PointSet(grid);
        findBodies();
        for (Body body : bodies) {
            if (body.isShortOfEyes() && meetsEnemyShortOfEyes(body)) {
                for (int point : body.points()) {
                    if (living.at(point) != ChainBoard.EMPTY || regions.owner(point) != ChainBoard.EMPTY) {
                        seki.add(point);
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

    /** The connected areas between the living stones. */
    public List<Region> areas() {
        return regions.all();
    }

    /** Who surrounds a point, or {@link ChainBoard#EMPTY}. */
    public int owner(int point) {
        return regions.owner(point);
    }

    /** Whether this is a stone in seki, or a point in the eye of one. */
    public boolean isInSeki(int point) {
        return seki.contains(point);
    }

    /** Whether a point without a living stone lies in an area that only stones in seki border, and of both colours. */
    public boolean isSharedLiberty(int point) {
        if (owner(point) != ChainBoard.EMPTY || seki.isEmpty()) {
            return false;
        }
        PointSet area = new PointSet(grid);
        area.add(point);
        area.flood(other -> living.at(other) == ChainBoard.EMPTY);
        return Arrays.stream(area.toArray())
                .flatMap(inside -> Arrays.stream(grid.sides()).map(side -> inside + side))
                .allMatch(beside -> !ChainBoard.isStone(living.at(beside)) || isInSeki(beside));
    }

    /** A number that the living stones of one group share. */
    public int group(int stone) {
        return bodyOf[stone];
    }

    /** The eyes that a surrounded area is worth. They are all counted at one of its points. */
    public int eyesAt(int point) {
        return eyesAt[point];
    }

    public boolean hasTwoEyes(int stone) {
        return bodies.get(bodyOf[stone]).eyes() >= 2;
    }

    /** The eyes of a living stone's group, if its owner may play first. */
    public int eyes(int stone) {
        return bodies.get(bodyOf[stone]).eyes();
    }

    /** Whether a living stone's group has neither two eyes nor open space to make them in. */
    public boolean isShortOfEyes(int stone) {
        return bodies.get(bodyOf[stone]).isShortOfEyes();
    }

    /** The size of a living stone's group. */
    public int stones(int stone) {
        return bodies.get(bodyOf[stone]).stones();
    }

    /** The empty points that a living stone's group surrounds. */
    public int territory(int stone) {
        return bodies.get(bodyOf[stone]).territory();
    }

    private void findBodies() {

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
            body.flood(point -> living.at(point) == color
                    || (living.at(point) == ChainBoard.EMPTY
                            && (regions.owner(point) == color || shapes.libertiesAfter(point, color) > 1)));
            int eyeCount = 0;
            int stones = 0;
            int territory = 0;
            int room = 0;
            for (int point : body.toArray()) {
                eyeCount += eyesAt[point];
                if (living.at(point) == color) {
                    seen.add(point);
                    bodyOf[point] = bodies.size();
                    stones++;
                } else if (regions.owner(point) == ChainBoard.EMPTY) {
                    room += (Regions.colorsBeside(living, point) & ChainBoard.other(color)) == 0 ? 1 : 0;
                } else if (board.at(point) == ChainBoard.EMPTY) {
                    territory++;
                }
            }
            bodies.add(new Body(color, body.toArray(), eyeCount, stones, territory, room >= ROOM_FOR_EYES));
        }
    }

    private boolean meetsEnemyShortOfEyes(Body body) {
        int enemy = ChainBoard.other(body.color());
        for (int point : body.points()) {
            for (int side = 0; side < 4; side++) {
                int beside = point + grid.step(side);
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

    private boolean isShortOfEyes(int point, int color) {
        return living.at(point) == color && isShortOfEyes(point);
    }
}
