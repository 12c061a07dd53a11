package org.goreferee.life.teire;

import static org.goreferee.life.teire.FillFeature.APPROACH;
import static org.goreferee.life.teire.FillFeature.ATARI_ANSWERED_IN_TERRITORY;
import static org.goreferee.life.teire.FillFeature.ATARI_ANSWERED_ON_DAME;
import static org.goreferee.life.teire.FillFeature.DENIES_EXTENSION;
import static org.goreferee.life.teire.FillFeature.DENIES_FILLING_OWN_LIBERTY;
import static org.goreferee.life.teire.FillFeature.DENIES_JOINING_TO_STRONG;
import static org.goreferee.life.teire.FillFeature.DENIES_JOINING_WEAK_CHAINS;
import static org.goreferee.life.teire.FillFeature.ENEMY_BESIDE;
import static org.goreferee.life.teire.FillFeature.EXTENDS_WEAK_CHAIN;
import static org.goreferee.life.teire.FillFeature.FILL;
import static org.goreferee.life.teire.FillFeature.FILLS_OWN_LIBERTY;
import static org.goreferee.life.teire.FillFeature.FORESTALLS_ATARI;
import static org.goreferee.life.teire.FillFeature.FORESTALLS_THIRD_LIBERTY;
import static org.goreferee.life.teire.FillFeature.FRIEND_BESIDE;
import static org.goreferee.life.teire.FillFeature.GAIN;
import static org.goreferee.life.teire.FillFeature.JOINS_TO_STRONG;
import static org.goreferee.life.teire.FillFeature.JOINS_WEAK_CHAINS;
import static org.goreferee.life.teire.FillFeature.LEAVES_TWO_LIBERTIES;
import static org.goreferee.life.teire.FillFeature.OPPONENT_WOULD_HAVE_TWO_LIBERTIES;
import static org.goreferee.life.teire.FillFeature.RESERVED;
import static org.goreferee.life.teire.FillFeature.RESERVED_ATARI;
import static org.goreferee.life.teire.FillFeature.TAKES_OTHER_LIBERTY;
import static org.goreferee.life.teire.FillFeature.TAKES_THIRD_LIBERTY;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.shape.Eyes;
import org.goreferee.life.shape.Shapes;

/** Counts the features of a fill, from the liberties around it and without reading. */
final class FillShapes {
    private static final FillFeature[] FEATURES = FillFeature.values();
    private static final FillFeature[] OWN_JOINS = {
        JOINS_TO_STRONG, JOINS_WEAK_CHAINS, EXTENDS_WEAK_CHAIN, FILLS_OWN_LIBERTY
    };
    private static final FillFeature[] DENIED_JOINS = {
        DENIES_JOINING_TO_STRONG, DENIES_JOINING_WEAK_CHAINS, DENIES_EXTENSION, DENIES_FILLING_OWN_LIBERTY
    };

    private final EndgameBoard endgame;
    private final WeakChains weakChains;
    private final ChainBoard board;
    private final Shapes shapes;
    private final ContestedPoints contestedPoints;
    private final int[] sides;
    private final int[] counts = new int[FEATURES.length];

    FillShapes(EndgameBoard endgame, WeakChains weakChains) {
        this.endgame = endgame;
        this.weakChains = weakChains;
        board = endgame.board();
        shapes = new Shapes(board);
        contestedPoints = endgame.contestedPoints();
        sides = board.grid().sides();
    }

    int worth(int point, int color, int gain) {
        count(point, color, gain);
        int worth = 0;
        for (FillFeature feature : FEATURES) {
            worth += feature.weight * counts[feature.ordinal()];
        }
        return worth;
    }

    /** How often each feature applies, by its ordinal. The next call overwrites the array. */
    int[] count(int point, int color, int gain) {
        Arrays.fill(counts, 0);
        add(FILL, 1);
        add(GAIN, gain);
        add(APPROACH, approachesWeakChain(point) ? 1 : 0);
        for (int side : sides) {
            add(FRIEND_BESIDE, endgame.living(point + side) == color ? 1 : 0);
            add(ENEMY_BESIDE, endgame.living(point + side) == ChainBoard.other(color) ? 1 : 0);
        }
        countLibertiesTaken(point, color);
        int theirLiberties = shapes.libertiesAfter(point, ChainBoard.other(color));
        add(LEAVES_TWO_LIBERTIES, shapes.libertiesAfter(point, color) == 2 ? 1 : 0);
        add(OPPONENT_WOULD_HAVE_TWO_LIBERTIES, theirLiberties == 2 ? 1 : 0);
        countJoins(point, color, OWN_JOINS);
        if (theirLiberties < 2) {
            add(RESERVED, 1);
            add(RESERVED_ATARI, counts[ATARI_ANSWERED_IN_TERRITORY.ordinal()]);
        } else {
            countJoins(point, ChainBoard.other(color), DENIED_JOINS);
            countThreatsForestalled(point, color);
        }
        return counts;
    }

    boolean approachesWeakChain(int point) {
        for (int side : sides) {
            if (contestedPoints.isContested(point + side) && weakChains.isBeside(point + side)) {
                return true;
            }
        }
        return false;
    }

    private void countLibertiesTaken(int point, int color) {
        for (int side = 0; side < 4; side++) {
            if (isNewWeakChain(point, side, ChainBoard.other(color))) {
                int enemy = point + sides[side];
                if (board.libertyCount(enemy) == 2) {
                    boolean onDame = contestedPoints.isContested(board.otherLiberty(enemy, point));
                    add(onDame ? ATARI_ANSWERED_ON_DAME : ATARI_ANSWERED_IN_TERRITORY, 1);
                } else {
                    add(board.libertyCount(enemy) == 3 ? TAKES_THIRD_LIBERTY : TAKES_OTHER_LIBERTY, 1);
                }
            }
        }
    }

    private void countThreatsForestalled(int point, int color) {
        for (int side = 0; side < 4; side++) {
            if (isNewWeakChain(point, side, color)) {
                add(FORESTALLS_ATARI, board.libertyCount(point + sides[side]) == 2 ? 1 : 0);
                add(FORESTALLS_THIRD_LIBERTY, board.libertyCount(point + sides[side]) == 3 ? 1 : 0);
            }
        }
    }

    /** @param as the features for joining to a strong chain, joining weak ones, extending one, and only filling */
    private void countJoins(int point, int color, FillFeature[] as) {
        int weak = 0;
        boolean strong = false;
        for (int side = 0; side < 4; side++) {
            weak += isNewWeakChain(point, side, color) ? 1 : 0;
            strong |= endgame.living(point + sides[side]) == color && !weakChains.isWeak(point + sides[side]);
        }
        if (strong) {
            add(as[0], weak);
        } else if (weak > 1) {
            add(as[1], weak - 1);
        } else {
            add(Eyes.emptyNeighbours(board, point) > 0 ? as[2] : as[3], weak);
        }
    }

    private boolean isNewWeakChain(int point, int side, int color) {
        int beside = point + sides[side];
        return board.at(beside) == color && board.isFirstSideOfChain(point, side) && weakChains.isWeak(beside);
    }

    private void add(FillFeature feature, int count) {
        counts[feature.ordinal()] += count;
    }
}
