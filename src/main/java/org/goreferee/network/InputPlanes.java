package org.goreferee.network;

import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.Distances;
import org.goreferee.life.shape.Eyes;
import org.goreferee.life.shape.Regions;

/**
 * What the network is told about a position: planes with a number from 0 to 1 for each point, in reading order. They
 * hold what a small network would need many layers to work out. The trainer gets its inputs from this class too, so any
 * change here calls for new weights.
 */
final class InputPlanes {
    /** The planes that exist twice: for the player to move, and for the opponent. */
    private enum Side {
        STONE,
        ONE_LIBERTY,
        TWO_LIBERTIES,
        THREE_LIBERTIES,
        LIBERTIES,
        CHAIN_SIZE,
        LADDERED,
        NEARNESS,
        INFLUENCE,
        SURROUNDED,
        ROOM_IN_GROUP,
        ROOM_IN_SPHERE,
        EYE,
        NO_EYE_POSSIBLE,
        SUICIDE,
        SELF_ATARI,
        TWO_LIBERTIES_AFTER_MOVE,
        LADDERED_AFTER_MOVE
    }

    /** The planes that exist once. */
    private enum Common {
        FIRST_LINE,
        SECOND_LINE,
        THIRD_LINE,
        FOURTH_LINE,
        EMPTY,
        SMALL_AREA,
        SMALL_BOARD,
        FULL_BOARD
    }

    private static final int SIDE_PLANES = Side.values().length;
    static final int PLANES = 2 * SIDE_PLANES + Common.values().length;

    private static final List<Common> LINES =
            List.of(Common.FIRST_LINE, Common.SECOND_LINE, Common.THIRD_LINE, Common.FOURTH_LINE);
    private static final float MANY_LIBERTIES = 10;
    private static final float MANY_STONES = 16;
    private static final float SOME_ROOM = 8;
    private static final float SMALL_BOARD_POINTS = 49;
    private static final int INFLUENCE_STEPS = 12;

    private final ChainBoard board;
    private final Grid grid;
    private final int toPlay;
    private final int[] points;
    private final Pools pools;
    private final Ladders ladders;
    private final float[][] planes;

    private InputPlanes(ChainBoard board, int toPlay, Pools pools) {
        this.board = board;
        this.toPlay = toPlay;
        this.pools = pools;
        grid = board.grid();
        points = pools.points();
        ladders = new Ladders(board);
        planes = new float[PLANES][points.length];
    }

    static float[][] of(ChainBoard board, int toPlay, Pools pools) {
        InputPlanes inputs = new InputPlanes(board, toPlay, pools);
        inputs.addBoard();
        inputs.addChains();
        inputs.addAreas();
        inputs.addRoom(Side.ROOM_IN_GROUP, pools.groups());
        inputs.addRoom(Side.ROOM_IN_SPHERE, pools.spheres());
        for (int color = ChainBoard.BLACK; color <= ChainBoard.WHITE; color++) {
            inputs.addInfluence(color);
            inputs.addMoves(color);
        }
        return inputs.planes;
    }

    private void addBoard() {
        int stones = 0;
        for (int place = 0; place < points.length; place++) {
            int column = place % grid.width();
            int row = place / grid.width();
            addLine(place, Math.min(column, grid.width() - 1 - column));
            addLine(place, Math.min(row, grid.height() - 1 - row));
            plane(Common.EMPTY)[place] = bit(board.at(points[place]) == ChainBoard.EMPTY);
            stones += board.at(points[place]) == ChainBoard.EMPTY ? 0 : 1;
        }
        Arrays.fill(plane(Common.SMALL_BOARD), Math.min(1, SMALL_BOARD_POINTS / points.length));
        Arrays.fill(plane(Common.FULL_BOARD), (float) stones / points.length);
    }

    /** The row and the column each count for half, so that a corner differs from a side. */
    private void addLine(int place, int linesFromEdge) {
        if (linesFromEdge < LINES.size()) {
            plane(LINES.get(linesFromEdge))[place] += 0.5f;
        }
    }

    private void addChains() {
        int[] firsts = pools.chains().firsts();
        for (int place = 0; place < points.length; place++) {
            int stone = points[place];
            int color = board.at(stone);
            if (color == ChainBoard.EMPTY) {
                continue;
            }
            int liberties = board.libertyCount(stone);
            plane(Side.STONE, color)[place] = 1;
            plane(Side.ONE_LIBERTY, color)[place] = bit(liberties <= 1);
            plane(Side.TWO_LIBERTIES, color)[place] = bit(liberties == 2);
            plane(Side.THREE_LIBERTIES, color)[place] = bit(liberties == 3);
            plane(Side.LIBERTIES, color)[place] = Math.min(1, liberties / MANY_LIBERTIES);
            plane(Side.CHAIN_SIZE, color)[place] = Math.min(1, board.chainSize(stone) / MANY_STONES);
            float[] laddered = plane(Side.LADDERED, color);
            laddered[place] = firsts[place] == place ? bit(ladders.captures(stone)) : laddered[firsts[place]];
        }
    }

    /** How small each connected area of empty points is, and whether one colour alone surrounds it. */
    private void addAreas() {
        for (Regions.Region region : new Regions(board).all()) {
            for (int point : region.points()) {
                int place = (point / grid.stride() - 1) * grid.width() + point % grid.stride() - 1;
                plane(Common.SMALL_AREA)[place] = (float) (1 / Math.sqrt(region.points().length));
                if (region.owner() != ChainBoard.EMPTY) {
                    plane(Side.SURROUNDED, region.owner())[place] = 1;
                }
            }
        }
    }

    /** Rises with the number of empty points in a set that holds stones. */
    private void addRoom(Side plane, Pool pool) {
        int[] firsts = pool.firsts();
        int[] room = new int[points.length];
        int[] colors = new int[points.length];
        for (int place = 0; place < points.length; place++) {
            room[firsts[place]] += board.at(points[place]) == ChainBoard.EMPTY ? 1 : 0;
            colors[firsts[place]] |= board.at(points[place]);
        }
        for (int place = 0; place < points.length; place++) {
            int first = firsts[place];
            if (colors[first] != ChainBoard.EMPTY) {
                plane(plane, colors[first])[place] = room[first] / (room[first] + SOME_ROOM);
            }
        }
    }

    /** Influence flows from a colour's stones over the empty points, as heat does, and enemy stones absorb it. */
    private void addInfluence(int color) {
        float[] heat = new float[grid.length()];
        float[] shares = new float[grid.length()];
        float[] sources = new float[grid.length()];
        for (int point : points) {
            int neighbours = 0;
            for (int side = 0; side < 4; side++) {
                neighbours += board.at(point + grid.step(side)) == ChainBoard.EDGE ? 0 : 1;
            }
            shares[point] = bit(board.at(point) == ChainBoard.EMPTY) / Math.max(1, neighbours);
            sources[point] = bit(board.at(point) == color);
        }
        int stride = grid.stride();
        for (int step = 0; step < INFLUENCE_STEPS; step++) {
            float[] next = new float[heat.length];
            for (int point : points) {
                float beside = (heat[point - 1] + heat[point + 1]) + (heat[point - stride] + heat[point + stride]);
                next[point] = sources[point] + shares[point] * beside;
            }
            heat = next;
        }
        Distances distances = pools.distancesFrom(color);
        for (int place = 0; place < points.length; place++) {
            plane(Side.INFLUENCE, color)[place] = heat[points[place]];
            plane(Side.NEARNESS, color)[place] = 2f / (2 + distances.to(points[place]));
        }
    }

    /** What each empty point is to a colour as an eye, and how a stone of that colour would fare there. */
    private void addMoves(int color) {
        int enemy = ChainBoard.other(color);
        ChainBoard trial = ladders.board();
        int start = trial.mark();
        for (int place = 0; place < points.length; place++) {
            int point = points[place];
            if (board.at(point) != ChainBoard.EMPTY) {
                continue;
            }
            boolean isFalse = Eyes.isFalse(board, point, corner -> board.at(corner) == enemy);
            int room = Eyes.emptyNeighbours(board, point);
            plane(Side.NO_EYE_POSSIBLE, color)[place] = bit(isFalse);
            plane(Side.EYE, color)[place] = bit(!isFalse && room == 0 && Regions.colorsBeside(board, point) == color);
            if (board.isSuicide(point, color)) {
                plane(Side.SUICIDE, color)[place] = 1;
            } else if (room <= 2) {
                trial.play(point, color);
                plane(Side.SELF_ATARI, color)[place] = bit(trial.libertyCount(point) == 1);
                if (trial.libertyCount(point) == 2) {
                    plane(Side.TWO_LIBERTIES_AFTER_MOVE, color)[place] = 1;
                    plane(Side.LADDERED_AFTER_MOVE, color)[place] = bit(ladders.captures(point));
                }
                trial.rollBack(start);
            }
        }
    }

    private float[] plane(Side plane, int color) {
        return planes[plane.ordinal() + (color == toPlay ? 0 : SIDE_PLANES)];
    }

    private float[] plane(Common plane) {
        return planes[2 * SIDE_PLANES + plane.ordinal()];
    }

    private static float bit(boolean holds) {
        return holds ? 1 : 0;
    }
}
