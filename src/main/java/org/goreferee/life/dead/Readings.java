package org.goreferee.life.dead;

import java.util.Objects;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.fight.Fight;
import org.jspecify.annotations.Nullable;

/** Reads the fights of one board within one limit of work, and remembers what it found for each chain. */
final class Readings {
    /** How many positions one search may look at. */
    enum Depth {
        QUICK(3_000),
        DEEP(300_000);

        final int maxWork;

        Depth(int maxWork) {
            this.maxWork = maxWork;
        }
    }

    /** A fight with more empty points gets only a quick reading, since a deep one would not finish either. */
    private static final int MAX_INNER_POINTS = 16;

    private static final int MAX_WORK = 1_000_000;

    private final ChainBoard board;
    private final @Nullable FightReading[] known;
    private int work;

    Readings(ChainBoard board) {
        this.board = board;
        known = new FightReading[board.grid().length()];
    }

    /** What has been read of a chain so far. */
    FightReading of(int chain) {
        return Objects.requireNonNullElse(known[chain], FightReading.NONE);
    }

    boolean canTellMore(int chain, Depth depth) {
        return known[chain] == null || (depth == Depth.DEEP && of(chain).isUnfinished());
    }

    /** @param isInFight whether a stone takes part; all others are taken to be safe */
    void read(int chain, Depth depth, IntPredicate isInFight, boolean seemsAlive) {
        Fight fight = work < MAX_WORK ? FightCutter.cut(board, isInFight, chain) : null;
        if (fight == null) {
            known[chain] = FightReading.NONE;
        } else {
            Depth affordable = fight.innerPoints() > MAX_INNER_POINTS ? Depth.QUICK : depth;
            known[chain] = FightReading.of(fight, seemsAlive, affordable.maxWork);
            work += of(chain).work();
        }
    }
}
