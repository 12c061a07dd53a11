package org.goreferee.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;
import org.goreferee.life.teire.TeireFinder;

/**
 * Shares out the dame for area counting. Each dame is a point, and a forced defence costs no point but a turn. So the
 * players take turns over the dame and the defences together, and whoever must defend gets fewer dame.
 */
final class DameInTurn {
    private static final int BOTH_COLORS = ChainBoard.BLACK | ChainBoard.WHITE;

    private final SekiAnalysis sekis;
    private final ChainBoard living;
    private final int toPlay;
    private final byte[] filledBy;
    // The turns of the player to move, less the other's.
    private int turnsAhead;

    /** @param offLimits open areas to leave as they are */
    DameInTurn(SekiAnalysis sekis, TeireFinder finder, PointSet offLimits, int toPlay) {
        this.sekis = sekis;
        this.toPlay = toPlay;
        living = sekis.living();
        Grid grid = living.grid();
        filledBy = new byte[grid.length()];
        PointSet defences = finder.teire();
        List<Integer> dame = new ArrayList<>();
        for (int point = grid.first(); point < grid.end(); point++) {
            int color = finder.filledBy(point);
            if (color == ChainBoard.EMPTY && !offLimits.contains(point) && isOutsideLibertyOfSeki(point)) {
                color = toPlay;
            }
            if (color != ChainBoard.EMPTY) {
                filledBy[point] = (byte) color;
                turnsAhead += color == toPlay ? 1 : -1;
                if (!defences.contains(point) && sekis.owner(point) == ChainBoard.EMPTY) {
                    dame.add(point);
                }
            }
        }
        alternate(dame);
    }

    /** The neutral points that somebody would fill if play went on. The liberties that a seki shares are not among them. */
    static PointSet openDame(SekiAnalysis sekis) {
        Grid grid = sekis.living().grid();
        PointSet dame = new PointSet(grid);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (isNeutral(sekis, point) && sekiColorsBeside(sekis, point) != BOTH_COLORS) {
                dame.add(point);
            }
        }
        return dame;
    }

    /** Who puts a stone on this point, or {@link ChainBoard#EMPTY}. */
    int filledBy(int point) {
        return filledBy[point];
    }

    /** Who is to move when all is filled, and so passes first. */
    int firstToPass() {
        return turnsAhead > 0 ? ChainBoard.other(toPlay) : toPlay;
    }

    /**
     * The clusters were filled one at a time, so one player may have had too many turns. That player hands over dame,
     * first those that both could fill from the start.
     */
    private void alternate(List<Integer> dame) {
        dame.sort(Comparator.comparing(point -> Regions.colorsBeside(living, point) != BOTH_COLORS));
        for (int point : dame) {
            boolean isMovers = filledBy[point] == toPlay;
            if (isMovers ? turnsAhead > 1 : turnsAhead < 0) {
                filledBy[point] = (byte) ChainBoard.other(filledBy[point]);
                turnsAhead += isMovers ? -2 : 2;
            }
        }
    }

    private boolean isOutsideLibertyOfSeki(int point) {
        return isNeutral(sekis, point)
                && ChainBoard.isStone(sekiColorsBeside(sekis, point))
                && Regions.colorsBeside(living, point) == BOTH_COLORS;
    }

    private static boolean isNeutral(SekiAnalysis sekis, int point) {
        return sekis.living().at(point) == ChainBoard.EMPTY && sekis.owner(point) == ChainBoard.EMPTY;
    }

    private static int sekiColorsBeside(SekiAnalysis sekis, int point) {
        int colors = 0;
        for (int side : sekis.living().grid().sides()) {
            colors |= sekis.isInSeki(point + side) ? sekis.living().at(point + side) : 0;
        }
        return colors;
    }
}
