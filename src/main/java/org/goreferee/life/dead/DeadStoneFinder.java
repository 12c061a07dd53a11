package org.goreferee.life.dead;

import org.goreferee.Group.Reason;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.shape.PointSet;

/**
 * Finds the dead stones from the board alone. Proof, playouts and reading give the {@link Evidence}; where that leaves a
 * doubt, a learned model chooses among the ways to mark the board. The same board always gives the same answer.
 */
public final class DeadStoneFinder {
    /** A group is reported as a doubt if it is more likely than this to be judged wrongly. */
    private static final double MAX_RISK = 0.04;

    /** Where the model has no say, a group is unclear if more than this share of the playouts go against the rest. */
    private static final float MAX_DISSENT = 0.2f;

    private final Evidence evidence;
    private final ChainBoard board;
    private final ChainStatuses statuses;

    private DeadStoneFinder(ChainBoard board) {
        this.board = board;
        evidence = new Evidence(board);
        statuses = new ChainStatuses(board, Reason.UNDECIDED);
    }

    public static ChainStatuses judge(ChainBoard board) {
        return new DeadStoneFinder(board).find();
    }

    private ChainStatuses find() {
        PointSet dead = evidence.likelyDead();
        if (evidence.suspects().stream().allMatch(Suspect::isCleared)) {
            mark(dead);
            return statuses;
        }
        Marking start = new Marking(board, dead);
        if (start.open().isUnfinished()) {
            evidence.playMore(stone -> true);
            mark(evidence.likelyDead());
            spareUnclearSuspects();
            return statuses;
        }
        MarkingSearch search = new MarkingSearch(evidence, start);
        if (search.playMore()) {
            search = searchAgain();
        }
        if (search.readDeeper()) {
            search = searchAgain();
        }
        mark(search.dead());
        for (int chain : evidence.chains()) {
            if (search.risk(chain) > MAX_RISK) {
                doubt(chain);
            }
        }
        if (search.isExhausted()) {
            spareUnclearSuspects();
        }
        return statuses;
    }

    private MarkingSearch searchAgain() {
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

    /** In a game that is far from over, nobody has given anything up yet. */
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
