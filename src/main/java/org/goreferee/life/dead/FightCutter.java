package org.goreferee.life.dead;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightGraph;
import org.goreferee.life.shape.PointSet;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the {@link Fight} for a chain out of a board. It takes the shaky stones that the chain reaches, the walls that are
 * short of liberties, and the empty points that those could use. What stands further off cannot change the verdict.
 */
final class FightCutter {
    private static final int WEAK_WALL_LIBERTIES = 2;

    private final ChainBoard board;
    private final int[] sides;
    private final IntPredicate isShaky;
    private final int target;
    private final PointSet zone;

    private FightCutter(ChainBoard board, IntPredicate isShaky, int target) {
        this.board = board;
        this.isShaky = isShaky;
        this.target = target;
        sides = board.grid().sides();
        zone = new PointSet(board.grid());
    }

    /**
     * @param isShaky whether a stone is anything less than safely alive
     * @return null if the fight is too large
     */
    static @Nullable Fight cut(ChainBoard board, IntPredicate isShaky, int target, int... alsoInPlay) {
        FightCutter cutter = new FightCutter(board, isShaky, target);
        Arrays.stream(alsoInPlay).forEach(cutter.zone::add);
        cutter.markZone();
        return FightGraph.of(board, cutter.zone, new int[] {target}, cutter::ownerBeyond);
    }

    private void markZone() {
        zone.add(target);
        zone.flood(point -> board.at(point) == ChainBoard.EMPTY
                ? touches(point, this::isShakyStone) || !touches(point, this::isSafeStone)
                : isShakyStone(point));
        int[] liberties = new int[board.grid().length()];
        PointSet walls = new PointSet(board.grid());
        for (int point : zone.toArray()) {
            for (int side : sides) {
                int wall = point + side;
                if (isSafeStone(wall) && walls.add(board.chain(wall))) {
                    int count = board.liberties(wall, liberties, 0);
                    if (isWeakWall(wall, liberties, count) && !Links.touches(board, wall, this::isPrisonerElsewhere)) {
                        zone.addChain(board, wall);
                        Arrays.stream(liberties, 0, count).forEach(zone::add);
                    }
                }
            }
        }
    }

    /** A wall with a liberty that only its owner can play on needs no watching. */
    private boolean isWeakWall(int wall, int[] liberties, int count) {
        int enemy = ChainBoard.other(board.at(wall));
        int inside = 0;
        int eyes = 0;
        for (int i = 0; i < count; i++) {
            inside += zone.contains(liberties[i]) ? 1 : 0;
            eyes += !zone.contains(liberties[i]) && board.isSuicide(liberties[i], enemy) ? 1 : 0;
        }
        return inside == count || (count <= WEAK_WALL_LIBERTIES && eyes == 0);
    }

    private boolean isPrisonerElsewhere(int stone) {
        return isShakyStone(stone) && !zone.contains(stone);
    }

    /** An empty point beyond the zone counts as a stone of the safe stones beside it. */
    private int ownerBeyond(int point) {
        int defender = board.at(target);
        return touches(point, beside -> board.at(beside) == defender && isSafeStone(beside))
                ? defender
                : ChainBoard.other(defender);
    }

    private boolean isShakyStone(int point) {
        return ChainBoard.isStone(board.at(point)) && isShaky.test(point);
    }

    private boolean isSafeStone(int point) {
        return ChainBoard.isStone(board.at(point)) && !isShaky.test(point);
    }

    private boolean touches(int point, IntPredicate test) {
        for (int side : sides) {
            if (test.test(point + side)) {
                return true;
            }
        }
        return false;
    }
}
