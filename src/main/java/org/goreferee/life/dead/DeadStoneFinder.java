package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Kos;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.Reason;
import org.goreferee.life.playout.Playout;
import org.goreferee.life.playout.SeededRandom;
import org.goreferee.life.playout.Weights;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Regions;

/**
 * Finds the dead stones from the board alone: by proof, then by playouts, then by reading what those leave unclear.
 * The same board always gives the same answer.
 */
public final class DeadStoneFinder {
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
    private final SeededRandom random;
    private final byte[] proved;
    private final Survival survival;
    private final ChainStatuses statuses;
    private final float[] chance;
    private final List<Integer> chains = new ArrayList<>();

    private DeadStoneFinder(ChainBoard board, Weights weights) {
        this.board = board;
        this.weights = weights;
        grid = board.grid();
        random = new SeededRandom(board.hash());
        proved = Benson.provedOwners(board);
        survival = new Survival(board, proved, weights, random);
        chance = new float[grid.length()];
        statuses = new ChainStatuses(board, Reason.UNDECIDED);
        for (int point = grid.first(); point < grid.end(); point++) {
            if (ChainBoard.isStone(board.at(point)) && board.chain(point) == point) {
                chains.add(point);
            }
        }
        chains.sort(Comparator.comparingInt(chain -> -board.chainSize(chain)));
    }

    public static ChainStatuses judge(ChainBoard board) {
        return judge(board, Weights.SHIPPED);
    }

    public static ChainStatuses judge(ChainBoard board, Weights weights) {
        DeadStoneFinder finder = new DeadStoneFinder(board, weights);
        finder.judgeByPlayouts();
        if (new OpenAreas(Regions.lift(board, finder.statuses.deadStones())).isUnfinished()) {
            finder.spareUnclearChains();
        } else {
            new ExactReading(board, finder.proved, finder.statuses).read(finder.chains);
            finder.readUnclearChains();
            Kos.keepInDoubleKoSeki(board, finder.statuses);
        }
        finder.spareOpposingDead();
        return finder.statuses;
    }

    private void judgeByPlayouts() {
        for (int chain : chains) {
            if (proved[chain] != ChainBoard.EMPTY) {
                boolean dead = proved[chain] != board.at(chain);
                statuses.decide(chain, dead, dead ? Reason.PROVED_DEAD : Reason.PROVED_ALIVE);
            } else {
                boolean dead = survival.of(chain) < 0.5f;
                statuses.decide(chain, dead, dead ? Reason.CAPTURED_IN_PLAYOUTS : Reason.SURVIVES_PLAYOUTS);
                statuses.doubt(chain, Math.min(survival.of(chain), 1 - survival.of(chain)) > CLEAR);
            }
        }
    }

    private void spareUnclearChains() {
        for (int chain : chains) {
            if (statuses.isDoubtful(chain)) {
                statuses.decide(chain, false, Reason.UNDECIDED);
            }
        }
    }

    private void readUnclearChains() {
        List<Integer> unclear = chains.stream().filter(statuses::isDoubtful).toList();
        Zones zones = new Zones(
                board,
                proved,
                stone -> statuses.isDead(stone) || statuses.isDoubtful(stone) || survival.of(stone) < SAFE);
        PointSet done = new PointSet(grid);
        long workLeft = MAX_READING_WORK;
        for (int chain : unclear) {
            if (done.contains(chain)) {
                continue;
            }
            PointSet zone = zones.around(chain);
            int[] stakes = Arrays.stream(zone.toArray())
                    .filter(point -> board.at(point) != ChainBoard.EMPTY && statuses.isDoubtful(point))
                    .toArray();
            long work = Math.min(
                    MAX_WORK_PER_READING, WORK_PER_POINT * Math.min(zones.emptyPoints(zone), 2 * stakes.length));
            workLeft -= 2 * work;
            if (workLeft < 0) {
                statuses.decide(chain, false, Reason.UNDECIDED);
            } else {
                read(zone, stakes, work, done);
            }
        }
    }

    private void read(PointSet zone, int[] stakes, long work, PointSet done) {
        Fight fight = new Fight(board, stakes, new Playout(board, zone, weights, random, null));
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
                statuses.doubt(chain, dead != statuses.isDead(chain));
                statuses.decide(chain, dead, dead ? Reason.CAPTURED_BY_READING : Reason.ALIVE_BY_READING);
            } else if (!dead) {
                statuses.decide(chain, false, Reason.UNDECIDED);
            } else if (!statuses.isDead(chain)) {
                statuses.decide(chain, true, Reason.CAPTURED_BY_READING);
            }
        }
        giveUpInvaders(zone, stakes, ChainBoard.BLACK);
        giveUpInvaders(zone, stakes, ChainBoard.WHITE);
    }

    /** Players who stop have closed their borders, so shaky stones that alone keep an area open were given up. */
    private void giveUpInvaders(PointSet zone, int[] stakes, int color) {
        int[] shaky = Arrays.stream(stakes)
                .filter(stone -> board.at(stone) == color
                        && !statuses.isDead(stone)
                        && statuses.isDoubtful(stone)
                        && chance[board.chain(stone)] < SHAKY)
                .toArray();
        PointSet dead = statuses.deadStones();
        if (shaky.length == 0 || openPoints(zone, dead) < 3) {
            return;
        }
        Arrays.stream(shaky).forEach(dead::add);
        if (openPoints(zone, dead) == 0) {
            Arrays.stream(shaky).forEach(stone -> statuses.decide(stone, true, Reason.SURROUNDED));
        }
    }

    private long openPoints(PointSet zone, PointSet dead) {
        PointSet open = new OpenAreas(Regions.lift(board, dead)).points();
        return Arrays.stream(zone.toArray()).filter(open::contains).count();
    }

    /** Stones are not dead if the stones that would capture them are dead too. */
    private void spareOpposingDead() {
        PointSet dead = statuses.deadStones();
        for (int stone : dead.toArray()) {
            for (int side = 0; side < 4; side++) {
                int beside = stone + grid.step(side);
                if (board.at(beside) == ChainBoard.other(board.at(stone)) && dead.contains(beside)) {
                    statuses.decide(stone, false, Reason.UNDECIDED);
                    statuses.doubt(stone, true);
                }
            }
        }
    }
}
