package org.goreferee.life.dead;

import org.goreferee.Group.Reason;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Outlook;
import org.goreferee.life.shape.PointSet;

/**
 * Finds the dead stones from the board alone. Proof, playouts and reading give the {@link Evidence}. If the marking that
 * they suggest looks plainly finished, that is all. Otherwise the network is asked too: on an open board only hopeless
 * stones are lifted, and on any other the likeliest marking is searched for. The same position always gives the same answer.
 */
public final class DeadStoneFinder {
    /** A group is reported as a doubt if it is more likely than this to be judged wrongly. */
    private static final double MAX_RISK = 0.04;

    /** The playouts have not decided a group if more than this share of them go against the rest. */
    private static final float MAX_DISSENT = 0.2f;

    // The shares of the board for killsWhatCouldLive. Finished games reach one or the other, but hardly ever both.
    private static final int AMPLE_ROOM_PERCENT = 8;
    private static final int AT_RISK_PERCENT = 22;

    // On an open board, the network's chances of life below which a chain is lifted, and from which it is no doubt.
    private static final float HOPELESS = 0.15f;
    private static final float SAFE = 0.7f;

    private final Evidence evidence;
    private final ChainBoard board;
    private final Outlook outlook;
    private final ChainStatuses statuses;

    private DeadStoneFinder(ChainBoard board, Outlook outlook) {
        this.board = board;
        this.outlook = outlook;
        evidence = new Evidence(board, outlook);
        statuses = new ChainStatuses(board, Reason.UNDECIDED);
    }

    public static ChainStatuses judge(ChainBoard board, Outlook outlook) {
        return new DeadStoneFinder(board, outlook).find();
    }

    private ChainStatuses find() {
        Marking first = new Marking(board, evidence.likelyDead());
        if (first.isPlain(evidence.suspects()) && !first.open().isUnfinished() && !killsWhatCouldLive(first)) {
            mark(first.dead());
            return statuses;
        }
        Marking cautious = new Marking(board, hopelessStones());
        if (!cautious.open().isUnfinished()) {
            MarkingSearch search = searchMarkings();
            if (!killsWhatCouldLive(search.best())) {
                mark(search);
                return statuses;
            }
        }
        markOpenBoard(killsWhatCouldLive(cautious) ? new PointSet(board.grid()) : cautious.dead());
        return statuses;
    }

    /**
     * Playouts can wipe out a colour on an open board, and what is left then looks closed. Such a marking shows itself on
     * the board as it stands: its dead stones have much room, and the network would not give their area to the enemy.
     */
    private boolean killsWhatCouldLive(Marking marking) {
        int area = board.size().area();
        return 100 * marking.roomOfDead() >= AMPLE_ROOM_PERCENT * area
                && 100 * marking.pointsAtRisk(outlook) >= AT_RISK_PERCENT * area;
    }

    /** The stones that are dead however the game goes on: by proof, by reading, or by both the network and the playouts. */
    private PointSet hopelessStones() {
        PointSet likelyDead = evidence.likelyDead();
        PointSet hopeless = new PointSet(board.grid());
        for (int chain : evidence.chains()) {
            if (likelyDead.contains(chain)
                    && (evidence.isProved(chain)
                            || evidence.isReadDead(chain)
                            || outlook.chanceToLive(chain) < HOPELESS)) {
                hopeless.addChain(board, chain);
            }
        }
        return hopeless;
    }

    /** In a game that is far from over, nobody has given anything up yet. */
    private void markOpenBoard(PointSet hopeless) {
        mark(hopeless);
        for (int chain : evidence.chains()) {
            if (!hopeless.contains(chain) && !evidence.isProved(chain) && outlook.chanceToLive(chain) < SAFE) {
                doubt(chain);
            }
        }
    }

    /** Weighs the markings, and again after more playouts and after deeper reading, where those could change the outcome. */
    private MarkingSearch searchMarkings() {
        evidence.askNetwork();
        MarkingSearch search = newSearch();
        if (search.playMore()) {
            search = newSearch();
        }
        if (search.readDeeper()) {
            search = newSearch();
        }
        return search;
    }

    private void mark(MarkingSearch search) {
        mark(search.best().dead());
        for (int chain : evidence.chains()) {
            if (search.risk(chain) > MAX_RISK) {
                doubt(chain);
            }
        }
        if (search.isExhausted()) {
            spareUnclearSuspects();
        }
    }

    private MarkingSearch newSearch() {
        return new MarkingSearch(evidence, new Marking(board, evidence.likelyDead()));
    }

    private void mark(PointSet dead) {
        for (int chain : evidence.chains()) {
            boolean isDead = dead.contains(chain);
            if (evidence.isProved(chain)) {
                statuses.decide(chain, isDead, isDead ? Reason.PROVED_DEAD : Reason.PROVED_ALIVE);
            } else {
                statuses.decide(chain, isDead, isDead ? Reason.CAPTURED_IN_PLAYOUTS : Reason.SURVIVES_PLAYOUTS);
            }
        }
        for (Suspect suspect : evidence.suspects()) {
            for (int chain : suspect.stones()) {
                boolean isDead = dead.contains(chain);
                if (suspect.dissent() > MAX_DISSENT || isDead != (suspect.survival() < 0.5f)) {
                    statuses.decide(chain, isDead, reasonAgainstPlayouts(suspect, isDead));
                }
                // Players may well see it as the playouts do.
                statuses.doubt(
                        chain, suspect.isReadOut() && Math.abs(suspect.chanceToLive() - suspect.survival()) > 0.5f);
            }
        }
    }

    private static Reason reasonAgainstPlayouts(Suspect suspect, boolean isDead) {
        if (isDead) {
            return suspect.reading().isDead() ? Reason.CAPTURED_BY_READING : Reason.SURROUNDED;
        }
        return Reason.ALIVE_BY_READING;
    }

    /** Where there are too many suspects to weigh every marking, none is lifted on weak evidence. */
    private void spareUnclearSuspects() {
        for (Suspect suspect : evidence.suspects()) {
            if (suspect.dissent() > MAX_DISSENT && !suspect.isReadOut()) {
                for (int chain : suspect.stones()) {
                    statuses.decide(chain, false, Reason.UNDECIDED);
                    statuses.doubt(chain, true);
                }
            }
        }
    }

    private void doubt(int chain) {
        statuses.doubt(chain, true);
        if (!statuses.isDead(chain)) {
            statuses.decide(chain, false, Reason.UNDECIDED);
        }
    }
}
