package org.goreferee.life.dead;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.fight.AfterTheGame;
import org.goreferee.life.fight.Aim;
import org.goreferee.life.fight.Answer;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.shape.Shapes;

/** By the Japanese rules, stones in atari are alive if their owner could capture whatever captured them, as in a snapback. */
final class Snapback {
    private static final int MAX_CAPTOR_LIBERTIES = 2;
    private static final int MAX_WORK = 500;

    private Snapback() {}

    /** @param isShaky whether a stone is anything less than safely alive */
    static boolean saves(ChainBoard board, IntPredicate isShaky, int chain) {
        if (board.libertyCount(chain) != 1 || board.chainSize(chain) > Shapes.MAX_NAKADE_SIZE) {
            return false;
        }
        int captor = board.lastLiberty(chain);
        ChainBoard after = board.copy();
        int[] freed = IntStream.range(0, after.play(captor, ChainBoard.other(board.at(chain))))
                .map(after::lifted)
                .toArray();
        if (after.chainSize(captor) == 1
                || after.libertyCount(captor) > MAX_CAPTOR_LIBERTIES
                || !Links.touches(after, captor, isShaky.negate())) {
            return false;
        }
        Fight fight = FightCutter.cut(after, stone -> after.chain(stone) == after.chain(captor), captor, freed);
        return fight != null
                && AfterTheGame.solve(fight, Aim.CAPTURE, true, MAX_WORK).answer() == Answer.REACHED;
    }
}
