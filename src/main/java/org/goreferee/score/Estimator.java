package org.goreferee.score;

import java.util.Arrays;
import java.util.List;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Orientation;
import org.goreferee.life.dead.Benson;
import org.goreferee.network.Network;
import org.goreferee.network.Ownership;

/**
 * Estimates the lead and the owners of any position. The network judges the board in its standard orientation and upside
 * down, since the mean of the two errs less than either. However the board is turned, the answer turns with it.
 */
public final class Estimator {
    /** The memory that one estimate holds for each point of the board: some 200 planes of floats, and a few boards. */
    public static final int BYTES_PER_POINT = 1024;

    private final FinalPosition end;
    private final Position position;

    // Black's sums over all the judgements so far. Owners are whole hundredths, so their order does not matter.
    private final int[] owners;
    private int ownerTerms;
    private double areaLead;

    private Estimator(FinalPosition end) {
        this.end = end;
        position = end.position();
        owners = new int[position.size().area()];
    }

    public static Forecast estimate(FinalPosition end) {
        List<Orientation> standard = Orientation.allStandard(end.position(), end.toPlay());
        Estimator estimator = new Estimator(end);
        estimator.judge(standard);
        estimator.judge(standard.stream().map(Estimator::upsideDown).toList());
        double lead = leadOf(end, estimator.areaLead / 2);
        int[] owners = Arrays.stream(estimator.owners)
                .map(sum -> sum / estimator.ownerTerms)
                .toArray();
        return new Forecast(end.position().size(), Math.round(10 * lead) / 10.0, owners);
    }

    /** Black's lead under the game's rules, from Black's lead in stones and territory. */
    static double leadOf(FinalPosition end, double areaLead) {
        // Each stone that was played is a point by area, and none by territory.
        long stonesAhead = end.countsTerritory() ? stonesPlayed(end, Color.BLACK) - stonesPlayed(end, Color.WHITE) : 0;
        return areaLead
                - stonesAhead
                - end.komi().decimal().doubleValue()
                - end.rules().compensation().points(end.handicap());
    }

    private static long stonesPlayed(FinalPosition end, Color color) {
        return (long) end.position().stones(color).size() + end.prisoners().takenBy(color.opponent());
    }

    private static Orientation upsideDown(Orientation view) {
        return new Orientation(
                view.size(), !view.flipsColumns(), !view.flipsRows(), view.transposes(), view.swapsColors());
    }

    /** @param views all show the same board. A symmetric position has several, and their mean is as symmetric as it is */
    private void judge(List<Orientation> views) {
        Orientation first = views.get(0);
        ChainBoard board = first.board(position);
        Ownership ownership = Network.judge(board, first.stone(end.toPlay()));
        byte[] proved = Benson.provedOwners(board);
        int sign = first.swapsColors() ? -1 : 1;
        int width = position.size().width();
        areaLead += sign * ownership.areaLead();
        for (Orientation view : views) {
            ownerTerms++;
            for (int place = 0; place < owners.length; place++) {
                int point = view.index(board.grid(), Point.of(place % width, place / width));
                owners[place] += sign * hundredths(ownership.at(point), proved[point]);
            }
        }
    }

    /** A proof overrules the network. */
    private static int hundredths(float expected, int provedOwner) {
        if (provedOwner == ChainBoard.EMPTY) {
            return Math.round(100 * expected);
        }
        return provedOwner == ChainBoard.BLACK ? 100 : -100;
    }
}
