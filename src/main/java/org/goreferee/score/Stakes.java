package org.goreferee.score;

import org.goreferee.Color;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Orientation;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;

/** Adds up the points that hang on the doubts of a count, for each player. */
final class Stakes {
    private static final int KO_BY_TERRITORY = 2;

    private final SekiAnalysis sekis;
    private final ChainBoard board;

    /** What each colour could gain. */
    private final int[] gains = new int[ChainBoard.WHITE + 1];

    Stakes(SekiAnalysis sekis) {
        this.sekis = sekis;
        board = sekis.board();
    }

    /** Points that could go to either player. */
    void addForBoth(int points) {
        gains[ChainBoard.BLACK] += points;
        gains[ChainBoard.WHITE] += points;
    }

    /** The player whose stone is in a ko could lose it. */
    void addKos(PointSet kos) {
        for (int point : kos.toArray()) {
            if (board.at(point) != ChainBoard.EMPTY) {
                gains[ChainBoard.other(board.at(point))] += KO_BY_TERRITORY;
            }
        }
    }

    /** Stones that have the other status change hands with the area around them, and each such point counts twice. */
    void addGroups(PointSet doubtful) {
        for (int gainer = ChainBoard.BLACK; gainer <= ChainBoard.WHITE; gainer++) {
            PointSet area = new PointSet(board.grid());
            for (int stone : doubtful.toArray()) {
                if (sekis.living().at(stone) == ChainBoard.other(gainer)
                        || (board.at(stone) == gainer && sekis.living().at(stone) == ChainBoard.EMPTY)) {
                    area.add(stone);
                }
            }
            area.flood(point -> sekis.living().at(point) == ChainBoard.EMPTY);
            gains[gainer] += 2 * area.size();
        }
    }

    Leeway leeway(Orientation view) {
        return new Leeway(gains[view.stone(Color.BLACK)], gains[view.stone(Color.WHITE)]);
    }
}
