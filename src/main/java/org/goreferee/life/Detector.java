package org.goreferee.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;

/**
 * Finds the dead stones from the board alone: by proof, then by playouts, then by reading what those leave unclear.
 * The same board always gives the same answer.
 */
public final class Detector {
    private static final float CLEAR = 0.2f;
    private static final float CLEAR_BY_READING = 0.3f;
    private static final float PLAYOUT_WEIGHT = 0.7f;
    private static final float SHAKY = 0.7f;
    private static final float SAFE = 0.9f;
    private static final long WORK_PER_POINT = 4000;
    private static final long MAX_WORK_PER_READING = 80_000;
    private static final long MAX_READING_WORK = 1_500_000;

    private final ChainBoard board;
    private final Grid grid;
    private final Weights weights;
    private final Dice dice;
    private final byte[] proved;
    private final Survival survival;
    private final Fates fates;
    private final float[] chance;
    private final List<Integer> chains = new ArrayList<>();

    private Detector(ChainBoard board, Weights weights) {
        this.board = board;
        this.weights = weights;
        grid = board.grid();
        dice = new Dice(board.hash());
        proved = Benson.provedOwners(board);
        survival = new Survival(board, proved, weights, dice);
        chance = new float[grid.length()];
        fates = new Fates(board, Reason.UNDECIDED);
        for (int index = grid.first(); index < grid.end(); index++) {
            if (ChainBoard.isStone(board.at(index)) && board.chain(index) == index) {
                chains.add(index);
            }
        }
        chains.sort(Comparator.comparingInt(chain -> -board.chainSize(chain)));
    }

    public static Fates judge(ChainBoard board) {
        return judge(board, Weights.SHIPPED);
    }

    static Fates judge(ChainBoard board, Weights weights) {
        Detector detector = new Detector(board, weights);
        detector.judgeByPlayouts();
        if (new OpenAreas(Regions.lift(board, detector.fates.deadStones())).isUnfinished()) {
            detector.spareUnclearChains();
        } else {
            new ExactReading(board, detector.proved, detector.fates).read(detector.chains);
            detector.readUnclearChains();
            Kos.keepInDoubleKoSeki(board, detector.fates);
        }
        detector.spareOpposingDead();
        return detector.fates;
    }

    private void judgeByPlayouts() {
        for (int chain : chains) {
            if (proved[chain] != ChainBoard.EMPTY) {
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
        List<Integer> unclear = chains.stream().filter(fates::isDoubtful).toList();
        Zones zones = new Zones(
                board, proved, stone -> fates.isDead(stone) || fates.isDoubtful(stone) || survival.of(stone) < SAFE);
        PointSet done = new PointSet(grid);
        long workLeft = MAX_READING_WORK;
        for (int chain : unclear) {
            if (done.contains(chain)) {
                continue;
            }
            PointSet zone = zones.around(chain);
            int[] stakes = Arrays.stream(zone.toArray())
                    .filter(index -> board.at(index) != ChainBoard.EMPTY && fates.isDoubtful(index))
                    .toArray();
            long work = Math.min(
                    MAX_WORK_PER_READING, WORK_PER_POINT * Math.min(zones.emptyPoints(zone), 2 * stakes.length));
            workLeft -= 2 * work;
            if (workLeft < 0) {
                fates.decide(chain, false, Reason.UNDECIDED);
            } else {
                read(zone, stakes, work, done);
            }
        }
    }

    private void read(PointSet zone, int[] stakes, long work, PointSet done) {
        Fight fight = new Fight(board, stakes, new Playout(board, zone, weights, dice, null));
        float[] blackFirst = fight.read(ChainBoard.BLACK, work);
        float[] whiteFirst = fight.read(ChainBoard.WHITE, work);
        for (int chain : stakes) {
            if (board.chain(chain) != chain || !done.add(chain)) {
                continue;
            }
            float best = Math.max(blackFirst[chain], whiteFirst[chain]);
            float worst = Math.min(blackFirst[chain], whiteFirst[chain]);
            chance[chain] = PLAYOUT_WEIGHT * survival.of(chain) + (1 - PLAYOUT_WEIGHT) * (best + worst) / 2;
            boolean dead = chance[chain] < 0.5f;
            if (dead ? best < CLEAR_BY_READING : worst > 1 - CLEAR_BY_READING) {
                fates.doubt(chain, dead != fates.isDead(chain));
                fates.decide(chain, dead, dead ? Reason.CAPTURED_BY_READING : Reason.ALIVE_BY_READING);
            } else if (!dead) {
                fates.decide(chain, false, Reason.UNDECIDED);
            } else if (!fates.isDead(chain)) {
                fates.decide(chain, true, Reason.CAPTURED_BY_READING);
            }
        }
        giveUpInvaders(zone, stakes, ChainBoard.BLACK);
        giveUpInvaders(zone, stakes, ChainBoard.WHITE);
    }

    /** Players who stop have closed their borders, so shaky stones that alone keep an area open were given up. */
    private void giveUpInvaders(PointSet zone, int[] stakes, int color) {
        int[] shaky = Arrays.stream(stakes)
                .filter(stone -> board.at(stone) == color
                        && !fates.isDead(stone)
                        && fates.isDoubtful(stone)
                        && chance[board.chain(stone)] < SHAKY)
                .toArray();
        PointSet dead = fates.deadStones();
        if (shaky.length == 0 || openPoints(zone, dead) < 3) {
            return;
        }
        Arrays.stream(shaky).forEach(dead::add);
        if (openPoints(zone, dead) == 0) {
            Arrays.stream(shaky).forEach(stone -> fates.decide(stone, true, Reason.SURROUNDED));
        }
    }

    private long openPoints(PointSet zone, PointSet dead) {
        PointSet open = new OpenAreas(Regions.lift(board, dead)).points();
        return Arrays.stream(zone.toArray()).filter(open::contains).count();
    }

    /** Stones are not dead if the stones that would capture them are dead too. */
    private void spareOpposingDead() {
        PointSet dead = fates.deadStones();
        for (int stone : dead.toArray()) {
            for (int side = 0; side < 4; side++) {
                int beside = stone + grid.step(side);
                if (board.at(beside) == ChainBoard.other(board.at(stone)) && dead.contains(beside)) {
                    fates.decide(stone, false, Reason.UNDECIDED);
                    fates.doubt(stone, true);
                }
            }
        }
    }
}
