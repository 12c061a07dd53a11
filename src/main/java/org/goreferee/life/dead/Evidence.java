package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.Outlook;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;

/** Gathers what proof, playouts and reading say about a board. Each step works only on what the last left in doubt. */
final class Evidence {
    private static final int FIRST_PLAYOUTS = 4;
    private static final int SUSPECT_PLAYOUTS = 16;

    /** A chain gets more playouts while at least this share of its playouts go against the rest. */
    private static final float SPLIT = 1 / 8f;

    /** Chains are one suspect if no more than this share of the playouts keep one and lose the other. */
    private static final float SAME_FATE = 0.2f;

    /** The network disputes the playouts if their chances that a chain lives differ by more than this. */
    private static final float DISPUTED = 0.6f;

    /** The network is sure that a chain lives if it gives it a better chance than this. */
    static final float SURELY_ALIVE = 0.9f;

    private static final int FEWEST_STONES_TO_READ = 3;
    private static final int MAX_EYE_SPACE = 10;

    private final ChainBoard board;
    private final Outlook outlook;
    private final Grid grid;
    private final byte[] proved;
    private final byte[] settled;
    private final int[] chains;
    private final Zones zones;
    private final Survival survival;
    private final SekiAnalysis sekis;
    private final PointSet suspected;
    private List<Suspect> suspects = List.of();
    private final Readings readings;
    private boolean hasAskedNetwork;

    Evidence(ChainBoard board, Outlook outlook) {
        this.board = board;
        this.outlook = outlook;
        grid = board.grid();
        proved = Benson.provedOwners(board);
        settled = Territories.settledOwners(board, proved);
        chains = IntStream.range(grid.first(), grid.end())
                .filter(point -> ChainBoard.isStone(board.at(point)) && board.chain(point) == point)
                .boxed()
                .sorted(Comparator.comparingInt(chain -> -board.chainSize(chain)))
                .mapToInt(Integer::intValue)
                .toArray();
        readings = new Readings(board);
        survival = new Survival(board, settled);
        zones = new Zones(board, settled);
        int[] inPlay = chains(chain -> settled[chain] == ChainBoard.EMPTY);
        survival.play(inPlay, zones.around(inPlay, stone -> true), FIRST_PLAYOUTS);

        sekis = new SekiAnalysis(board, likelyDead());
        suspected = Suspicion.of(inPlay, sekis, survival);
        suspects = gatherSuspects();
    }

    ChainBoard board() {
        return board;
    }

    /** The head of every chain, the largest first. */
    int[] chains() {
        return chains;
    }

    List<Suspect> suspects() {
        return suspects;
    }

    boolean isProved(int stone) {
        return proved[stone] != ChainBoard.EMPTY;
    }

    /** Whether reading captures a chain whoever starts, in a fight that has no way out. */
    boolean isReadDead(int chain) {
        return readings.of(chain).isDead() && readings.of(chain).isClosed();
    }

    Outlook outlook() {
        return outlook;
    }

    /** Suspects the chains, too, of which the network expects the opposite of the playouts. From now on it has a say. */
    void askNetwork() {
        hasAskedNetwork = true;
        Arrays.stream(chains(this::isDisputed)).forEach(chain -> suspected.addChain(board, chain));
        suspects = gatherSuspects();
    }

    /** Whether the network expects the opposite of the playouts for any chain. */
    boolean isDisputed() {
        return Arrays.stream(chains).anyMatch(this::isDisputed);
    }

    /**
     * Whether a large chain survives some playouts although the network is sure that it dies. It may be in a
     * capturing race or a seki, of which the network has seen few, so its word alone is not enough.
     */
    boolean mayBeRace(int stone) {
        int chain = board.chain(stone);
        return board.chainSize(chain) > Shapes.MAX_NAKADE_SIZE
                && survival.of(chain) > 0
                && outlook.chanceToLive(chain) < 1 - SURELY_ALIVE;
    }

    /** Plays out the suspects that are in doubt some more, and returns whether there were any. */
    boolean playMore(IntPredicate isInDoubt) {
        PointSet doubted = new PointSet(grid);
        suspects.stream()
                .filter(suspect -> !suspect.isCleared() && isInDoubt.test(suspect.head()))
                .forEach(suspect -> Arrays.stream(suspect.stones()).forEach(doubted::add));
        if (doubted.isEmpty()) {
            return false;
        }
        playOut(doubted::contains, SUSPECT_PLAYOUTS);
        for (int total = 2 * SUSPECT_PLAYOUTS; total <= Survival.PLAYOUTS; total *= 2) {
            playOut(chain -> doubted.contains(chain) && isSplit(chain), total);
        }
        suspects = gatherSuspects();
        return true;
    }

    /** Reads on where a stone in or beside a suspect is in doubt, and returns whether that has found anything. */
    boolean readDeeper(IntPredicate isInDoubt) {
        boolean hasFound = false;
        for (Suspect suspect : suspects) {
            int chain = suspect.head();
            if (suspect.reading().isUnfinished() && (isInDoubt.test(chain) || Links.touches(board, chain, isInDoubt))) {
                hasFound |= !read(chain, Readings.Depth.DEEP).findsTheSameAs(suspect.reading());
            }
        }
        suspects = gatherSuspects();
        return hasFound;
    }

    /** The stones that are more likely dead than not, but never two chains that touch, since a dead chain captures nothing. */
    PointSet likelyDead() {
        float[] chances = new float[grid.length()];
        Arrays.stream(chains).forEach(chain -> chances[chain] = survival.of(chain));
        for (Suspect suspect : suspects) {
            float chance = hasAskedNetwork
                    ? (suspect.survival() + outlook.chanceToLive(suspect.stones())) / 2
                    : suspect.survival();
            for (int stone : suspect.stones()) {
                // A chain that reading captures gets -1, so that it is lifted before one that only died in playouts.
                chances[stone] = suspect.isCleared() ? 2 * suspect.chanceToLive() - 1 : chance;
            }
        }
        List<Integer> weakestFirst = Arrays.stream(chains(chain -> chances[chain] < 0.5f))
                .boxed()
                .sorted(Comparator.comparingDouble(chain -> chances[chain]))
                .toList();
        PointSet dead = new PointSet(grid);
        for (int chain : weakestFirst) {
            if (!Links.touches(board, chain, dead::contains)) {
                dead.addChain(board, chain);
            }
        }
        return dead;
    }

    /** Plays out the surroundings of some chains, which also tells more about the other suspects there. */
    private void playOut(IntPredicate needsMore, int total) {
        int[] needy = chains(needsMore);
        if (needy.length > 0) {
            PointSet zone = zones.around(needy, this::isShaky);
            survival.play(chains(chain -> suspected.contains(chain) && zone.contains(chain)), zone, total);
        }
    }

    private List<Suspect> gatherSuspects() {
        List<Suspect> gathered = new ArrayList<>();
        PointSet seen = new PointSet(grid);
        for (int chain : chains(suspected::contains)) {
            if (seen.contains(chain)) {
                continue;
            }
            int[] stones = Links.groupOf(
                    board,
                    chain,
                    stone -> suspected.contains(stone) && !seen.contains(stone) && sharesFate(stone, chain));
            Arrays.stream(stones).forEach(seen::add);
            boolean isInsideEye = isInsideEye(chain);
            FightReading reading =
                    stones.length < FEWEST_STONES_TO_READ ? FightReading.NONE : readQuickly(chain, isInsideEye);
            gathered.add(new Suspect(
                    board.at(chain), stones, board.chainSize(chain), survival.of(chain), isInsideEye, reading));
        }
        return gathered.stream()
                .map(suspect -> outlivesItsHost(suspect, gathered) ? suspect.neverSurviving() : suspect)
                .toList();
    }

    /** Stones in an eye survive the playouts that lose the group around them, which says nothing if reading gives that group two eyes. */
    private boolean outlivesItsHost(Suspect suspect, List<Suspect> others) {
        return suspect.isInsideEye()
                && others.stream()
                        .filter(host -> host.reading().makesTwoEyes())
                        .anyMatch(host -> Links.touch(board, suspect.stones(), host.stones()));
    }

    private boolean sharesFate(int stone, int other) {
        return mostlyDies(stone) == mostlyDies(other) && survival.difference(stone, other) <= SAME_FATE;
    }

    private boolean isInsideEye(int chain) {
        int enemy = ChainBoard.other(board.at(chain));
        PointSet space = new PointSet(grid);
        space.add(chain);
        space.flood(point -> board.at(point) != enemy && board.at(point) != ChainBoard.EDGE);
        return board.chainSize(chain) <= Shapes.MAX_NAKADE_SIZE
                && !holdsPrisoner(chain)
                && space.size() <= MAX_EYE_SPACE
                && Arrays.stream(space.toArray())
                        .flatMap(point -> Arrays.stream(grid.sides()).map(side -> point + side))
                        .allMatch(beside -> board.at(beside) != enemy || isShaky(beside));
    }

    /** Whether a chain has smaller enemy chains of several stones in atari, as each side of a hane-seki has. */
    private boolean holdsPrisoner(int chain) {
        return Links.touches(
                board,
                chain,
                stone -> board.libertyCount(stone) == 1
                        && board.chainSize(stone) > 1
                        && board.chainSize(stone) < board.chainSize(chain));
    }

    private FightReading readQuickly(int chain, boolean isInsideEye) {
        if (Snapback.saves(board, this::isShaky, chain)) {
            return FightReading.SAVED_BY_SNAPBACK;
        }
        return isInsideEye ? FightReading.NONE : read(chain, Readings.Depth.QUICK);
    }

    /** Reads a chain, unless it has been read as deeply before. */
    private FightReading read(int chain, Readings.Depth depth) {
        if (readings.canTellMore(chain, depth)) {
            readings.read(chain, depth, inFightFor(chain), !mostlyDies(chain));
        }
        return readings.of(chain);
    }

    /** The stones in the fight for a target: all shaky ones, except other groups that survive every playout and have two eyes with no suspect inside. */
    private IntPredicate inFightFor(int target) {
        BitSet involved = new BitSet();
        for (int chain : chains(chain -> suspected.contains(chain) && livedAtFirst(chain))) {
            if (chain == target
                    || survival.of(chain) < 1
                    || sekis.eyes(chain) < 2
                    || Links.touches(board, chain, stone -> suspected.contains(stone) && !livedAtFirst(stone))) {
                involved.set(sekis.group(chain));
            }
        }
        return stone -> isShaky(stone) && (!livedAtFirst(stone) || involved.get(sekis.group(stone)));
    }

    private boolean livedAtFirst(int stone) {
        return sekis.living().at(stone) != ChainBoard.EMPTY;
    }

    private boolean isDisputed(int chain) {
        return !isProved(chain) && Math.abs(outlook.chanceToLive(chain) - survival.of(chain)) > DISPUTED;
    }

    boolean mostlyDies(int stone) {
        return survival.of(stone) < 0.5f;
    }

    private boolean isSplit(int stone) {
        return Math.min(survival.of(stone), 1 - survival.of(stone)) >= SPLIT;
    }

    /** Anything less than safely alive. */
    private boolean isShaky(int stone) {
        return !isProved(stone) && (suspected.contains(stone) || mostlyDies(stone));
    }

    private int[] chains(IntPredicate test) {
        return Arrays.stream(chains).filter(test).toArray();
    }
}
