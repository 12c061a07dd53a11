package org.goreferee.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.Board;
import org.goreferee.board.Grid;

/**
 * Finds the dead stones from the board alone: by proof, then by playouts, then by reading what those leave unclear.
 * The same board always gives the same answer.
 */
public final class Detector {
    private static final float CLEAR = 0.2f;
    private static final float CLEAR_BY_READING = 0.3f;
    private static final int ZONE_REACH = 3;
    private static final int FEW_LIBERTIES = 3;
    private static final long WORK_PER_POINT = 8000;
    private static final long MAX_WORK_PER_READING = 250_000;
    private static final long MAX_READING_WORK = 1_500_000;

    private final Board board;
    private final Grid grid;
    private final Dice dice;
    private final byte[] proved;
    private final Survival survival;
    private final Fates fates;
    private final List<Integer> chains = new ArrayList<>();

    private Detector(Board board) {
        this.board = board;
        grid = board.grid();
        dice = new Dice(board.hash());
        proved = Benson.provedOwners(board);
        survival = new Survival(board, proved, Weights.SHIPPED, dice);
        fates = new Fates(board, Reason.UNDECIDED);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (Board.isStone(board.at(index)) && board.chain(index) == index) {
                chains.add(index);
            }
        }
    }

    public static Fates judge(Board board) {
        Detector detector = new Detector(board);
        detector.judgeByPlayouts();
        if (new OpenAreas(Regions.lift(board, detector.fates.deadStones())).isUnfinished()) {
            detector.spareUnclearChains();
        } else {
            detector.readUnclearChains();
        }
        detector.spareOpposingDead();
        return detector.fates;
    }

    private void judgeByPlayouts() {
        for (int chain : chains) {
            if (proved[chain] != Board.EMPTY) {
                boolean dead = proved[chain] != board.at(chain);
                fates.decide(chain, dead, dead ? Reason.PROVED_DEAD : Reason.PROVED_ALIVE);
            } else {
                boolean dead = survival.of(chain) < 0.5f;
                fates.decide(chain, dead, dead ? Reason.CAPTURED_IN_PLAYOUTS : Reason.SURVIVES_PLAYOUTS);
                fates.doubt(chain, Math.min(survival.of(chain), 1 - survival.of(chain)) > CLEAR);
            }
        }
    }

    private void spareUnclearChains() {
        for (int chain : chains) {
            if (fates.isDoubtful(chain)) {
                fates.decide(chain, false, Reason.UNDECIDED);
            }
        }
    }

    private void readUnclearChains() {
        List<Integer> unclear = chains.stream()
                .filter(fates::isDoubtful)
                .sorted((one, other) -> board.chainSize(other) - board.chainSize(one))
                .toList();
        PointSet done = new PointSet(grid);
        long workLeft = MAX_READING_WORK;
        for (int chain : unclear) {
            if (done.contains(chain)) {
                continue;
            }
            PointSet zone = zoneAround(chain);
            long work = Math.min(MAX_WORK_PER_READING, WORK_PER_POINT * emptyPoints(zone));
            workLeft -= 2 * work;
            if (workLeft < 0) {
                fates.decide(chain, false, Reason.UNDECIDED);
            } else {
                read(zone, work, done);
            }
        }
    }

    private void read(PointSet zone, long work, PointSet done) {
        int[] stakes = Arrays.stream(zone.toArray())
                .filter(index -> board.at(index) != Board.EMPTY)
                .toArray();
        int[] contested =
                Arrays.stream(stakes).filter(stone -> fates.isDoubtful(stone)).toArray();
        TreeSearch search =
                new TreeSearch(board, zone, contested, new Playout(board, zone, Weights.SHIPPED, dice, null));
        float[] blackFirst = search.read(Board.BLACK, work);
        float[] whiteFirst = search.read(Board.WHITE, work);
        for (int chain : stakes) {
            if (board.chain(chain) != chain || !fates.isDoubtful(chain) || !done.add(chain)) {
                continue;
            }
            float best = Math.max(blackFirst[chain], whiteFirst[chain]);
            float worst = Math.min(blackFirst[chain], whiteFirst[chain]);
            if (best < CLEAR_BY_READING) {
                fates.decide(chain, true, Reason.CAPTURED_BY_READING);
                fates.doubt(chain, false);
            } else if (worst > 1 - CLEAR_BY_READING) {
                fates.decide(chain, false, Reason.ALIVE_BY_READING);
                fates.doubt(chain, false);
            } else if (!fates.isDead(chain)) {
                fates.decide(chain, false, Reason.UNDECIDED);
            }
        }
    }

    /** The unclear chains that fight with this one, the points near them, and neighbours short of liberties. */
    private PointSet zoneAround(int chain) {
        PointSet zone = new PointSet(grid);
        int[] reach = new int[grid.length()];
        int[] liberties = new int[FEW_LIBERTIES];
        zone.addChain(board, chain);
        for (int i = 0; i < zone.size(); i++) {
            int index = zone.get(i);
            int left = board.at(index) != Board.EMPTY && fates.isDoubtful(index) ? ZONE_REACH : reach[index];
            if (board.at(index) != Board.EMPTY && board.libertyCount(index) <= FEW_LIBERTIES) {
                int count = board.chain(index) == index ? board.liberties(index, liberties, 0) : 0;
                for (int k = 0; k < count; k++) {
                    zone.add(liberties[k]);
                }
            }
            for (int side = 0; side < 4 && left > 0; side++) {
                int beside = index + grid.step(side);
                int cell = board.at(beside);
                if (cell == Board.EDGE || proved[beside] != Board.EMPTY) {
                    continue;
                }
                if (cell == Board.EMPTY) {
                    reach[beside] = Math.max(reach[beside], left - 1);
                    zone.add(beside);
                } else if (fates.isDead(beside)
                        || fates.isDoubtful(beside)
                        || board.libertyCount(beside) <= FEW_LIBERTIES) {
                    reach[beside] = fates.isDead(beside) ? left : 0;
                    if (!zone.contains(beside)) {
                        zone.addChain(board, beside);
                    }
                }
            }
        }
        return zone;
    }

    private int emptyPoints(PointSet zone) {
        int count = 0;
        for (int i = 0; i < zone.size(); i++) {
            count += board.at(zone.get(i)) == Board.EMPTY ? 1 : 0;
        }
        return count;
    }

    /** Stones are not dead if the stones that would capture them are dead too. */
    private void spareOpposingDead() {
        PointSet dead = fates.deadStones();
        for (int stone : dead.toArray()) {
            for (int side = 0; side < 4; side++) {
                int beside = stone + grid.step(side);
                if (board.at(beside) == Board.other(board.at(stone)) && dead.contains(beside)) {
                    fates.decide(stone, false, Reason.UNDECIDED);
                    fates.doubt(stone, true);
                }
            }
        }
    }
}
