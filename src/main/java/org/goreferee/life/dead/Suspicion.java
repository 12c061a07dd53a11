package org.goreferee.life.dead;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;

/** Picks the chains that deserve more work after the first playouts. Most boards have one such group, or none. */
final class Suspicion {
    private static final int AMPLE_TERRITORY = 9;
    private static final int LARGE_DEAD_GROUP = 6;

    private final ChainBoard board;
    private final int[] chains;
    private final SekiAnalysis sekis;
    private final PointSet suspected;

    private Suspicion(int[] chains, SekiAnalysis sekis) {
        this.chains = chains;
        this.sekis = sekis;
        board = sekis.board();
        suspected = new PointSet(board.grid());
    }

    /**
     * @param chains the heads of the chains that are in play
     * @param sekis the board as the first playouts mark it
     * @return the stones of the suspected chains
     */
    static PointSet of(int[] chains, SekiAnalysis sekis, Survival survival) {
        Suspicion suspicion = new Suspicion(chains, sekis);
        suspicion.suspect(chain -> survival.of(chain) != (suspicion.lives(chain) ? 1 : 0));
        suspicion.suspect(suspicion::standsOddly);
        suspicion.suspectLargeDeadGroups();
        suspicion.suspectCaptors();
        suspicion.suspect(suspicion::isPrisonerOfSuspect);
        return suspicion.suspected;
    }

    /** Alive with little eye space, or dead outside the enemy's territory. */
    private boolean standsOddly(int chain) {
        return lives(chain)
                ? sekis.eyes(chain) < 2 || sekis.territory(chain) < AMPLE_TERRITORY
                : sekis.owner(chain) != ChainBoard.other(board.at(chain));
    }

    private void suspectLargeDeadGroups() {
        PointSet seen = new PointSet(board.grid());
        for (int chain : chains) {
            if (!lives(chain) && !seen.contains(chain)) {
                int[] group = Links.groupOf(board, chain, stone -> !lives(stone));
                Arrays.stream(group).forEach(seen::add);
                if (group.length >= LARGE_DEAD_GROUP) {
                    Arrays.stream(group).forEach(suspected::add);
                }
            }
        }
    }

    /** A group that has its eyes only because a suspect is dead is in a race with it. */
    private void suspectCaptors() {
        PointSet surelyDead = new PointSet(board.grid());
        boolean anyRevived = false;
        for (int point = board.grid().first(); point < board.grid().end(); point++) {
            if (ChainBoard.isStone(board.at(point)) && !lives(point)) {
                anyRevived |= suspected.contains(point);
                if (!suspected.contains(point)) {
                    surelyDead.add(point);
                }
            }
        }
        if (anyRevived) {
            SekiAnalysis revived = new SekiAnalysis(board, surelyDead);
            suspect(chain -> lives(chain) && revived.isShortOfEyes(chain));
        }
    }

    /** Dead stones that touch a living suspect may really be a nakade that kills it, or one side of a seki. */
    private boolean isPrisonerOfSuspect(int chain) {
        return !lives(chain)
                && board.chainSize(chain) > 1
                && Links.touches(board, chain, stone -> lives(stone) && suspected.contains(stone));
    }

    private void suspect(IntPredicate test) {
        for (int chain : chains) {
            if (!suspected.contains(chain) && test.test(chain)) {
                suspected.addChain(board, chain);
            }
        }
    }

    private boolean lives(int stone) {
        return sekis.living().at(stone) != ChainBoard.EMPTY;
    }
}
