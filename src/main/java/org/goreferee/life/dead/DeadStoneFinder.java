package org.goreferee.life.dead;

import java.util.function.IntPredicate;
import org.goreferee.Group.Reason;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Outlook;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;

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
    private final boolean lacksDame;
    private final ChainStatuses statuses;

    private DeadStoneFinder(ChainBoard board, Outlook outlook, boolean lacksDame) {
        this.lacksDame = lacksDame;
        this.board = board;
        this.outlook = outlook;
        evidence = new Evidence(board, outlook);
        statuses = new ChainStatuses(board, Reason.UNDECIDED);
    }

    /** @param lacksDame whether the record stops before the dame, as professionals' do, so that borders may have gaps */
    public static ChainStatuses judge(ChainBoard board, Outlook outlook, boolean lacksDame) {
        return new DeadStoneFinder(board, outlook, lacksDame).find();
    }

    private ChainStatuses find() {
        Marking first = new Marking(board, evidence.likelyDead());
        if (isPlain(first)) {
            mark(first.dead());
            return statuses;
        }
        evidence.askNetwork();
        if (!first.open().isUnfinished() || !cautiousMarking().open().isUnfinished()) {
            MarkingSearch search = searchMarkings();
            if (!search.best().open().isUnfinished() && !killsWhatCouldLive(search.best())) {
                mark(search);
                return statuses;
            }
        }
        Marking cautious = cautiousMarking();
        markOpenBoard(killsWhatCouldLive(cautious) ? likelyDeadIf(this::isSurelyDead) : cautious.dead());
        return statuses;
    }

    /** Closed borders bear a marking out. Where they need not be closed, the network must agree with it instead. */
    private boolean isPlain(Marking marking) {
        return marking.isPlain(evidence.suspects())
                && !marking.open().isUnfinished()
                && !killsWhatCouldLive(marking)
                && !(lacksDame && evidence.isDisputed());
    }

    /**
     * Playouts can wipe out a colour on an open board, and what is left then looks closed. Such a marking shows itself on
     * the board as it stands: its dead stones have much room, and either they are all that their owner has, or
     * the network would not give their area to the enemy.
     */
    private boolean killsWhatCouldLive(Marking marking) {
        int area = board.size().area();
        return 100 * marking.roomOfDead() >= AMPLE_ROOM_PERCENT * area
                && (marking.leavesOneColor() || 100 * marking.pointsAtRisk(outlook) >= AT_RISK_PERCENT * area);
    }

    /** Lifts only what is dead even if its owner moves first: by proof, by reading, or by both the network and the playouts. */
    private Marking cautiousMarking() {
        return new Marking(
                board,
                likelyDeadIf(chain -> isSurelyDead(chain)
                        || 1 - outlook.chanceToHold(chain, ChainBoard.other(board.at(chain))) < HOPELESS));
    }

    private boolean isSurelyDead(int chain) {
        return evidence.isProved(chain) || evidence.isReadDead(chain);
    }

    /** The stones of the chains that are likely dead and also pass a test. */
    private PointSet likelyDeadIf(IntPredicate test) {
        PointSet likelyDead = evidence.likelyDead();
        PointSet dead = new PointSet(board.grid());
        for (int chain : evidence.chains()) {
            if (likelyDead.contains(chain) && test.test(chain)) {
                dead.addChain(board, chain);
            }
        }
        return dead;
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
            if (search.risk(chain) > MAX_RISK || isLiftedAgainstEvidence(chain)) {
                doubt(chain);
            }
        }
        if (search.isExhausted()) {
            spareUnclearSuspects();
        }
    }

    /** A large chain that is lifted although the network or most playouts keep it is worth asking the players about. */
    private boolean isLiftedAgainstEvidence(int chain) {
        return statuses.isDead(chain)
                && !evidence.isProved(chain)
                && board.chainSize(chain) > Shapes.MAX_NAKADE_SIZE
                && (outlook.chanceToLive(chain) > Evidence.SURELY_ALIVE || !evidence.mostlyDies(chain));
    }

    private MarkingSearch newSearch() {
        return new MarkingSearch(evidence, new Marking(board, evidence.likelyDead()), lacksDame);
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
                // Where reading contradicts the playouts, the players may have seen it as the playouts do, so it is a
                // doubt.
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
