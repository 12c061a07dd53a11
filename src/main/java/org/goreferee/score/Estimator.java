package org.goreferee.score;

import java.util.List;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Orientation;
import org.goreferee.life.dead.Benson;
import org.goreferee.network.Network;
import org.goreferee.network.Ownership;

/** Estimates the lead and the owners of any position. However the board is turned, the answer turns with it. */
public final class Estimator {
    /** The memory that one estimate holds for each point of the board: some 200 planes of floats, and a few boards. */
    public static final int BYTES_PER_POINT = 1024;

    private final FinalPosition end;
    private final Position position;
    private final List<Orientation> views;
    private final ChainBoard board;
    private final Ownership ownership;
    private final byte[] proved;

    private Estimator(FinalPosition end) {
        this.end = end;
        position = end.position();
        views = Orientation.allStandard(position, end.toPlay());
        Orientation view = views.get(0);
        board = view.board(position);
        ownership = Network.judge(board, view.stone(end.toPlay()));
        proved = Benson.provedOwners(board);
    }

    public static Forecast estimate(FinalPosition end) {
        Estimator estimator = new Estimator(end);
        return new Forecast(end.position().size(), Math.round(10 * estimator.lead()) / 10.0, estimator.owners());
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

    private double lead() {
        return leadOf(end, signOfBlack(views.get(0)) * ownership.areaLead());
    }

    /** In hundredths. A symmetric position has several standard views, and their mean is as symmetric as it is. */
    private int[] owners() {
        int width = position.size().width();
        int[] owners = new int[position.size().area()];
        for (int place = 0; place < owners.length; place++) {
            Point point = Point.of(place % width, place / width);
            for (Orientation view : views) {
                owners[place] += signOfBlack(view) * owner(view.index(board.grid(), point));
            }
            owners[place] /= views.size();
        }
        return owners;
    }

    /** A proof overrules the network. */
    private int owner(int point) {
        if (proved[point] == ChainBoard.EMPTY) {
            return Math.round(100 * ownership.at(point));
        }
        return proved[point] == ChainBoard.BLACK ? 100 : -100;
    }

    private static int signOfBlack(Orientation view) {
        return view.swapsColors() ? -1 : 1;
    }
}
