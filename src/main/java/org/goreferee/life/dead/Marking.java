package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.board.Zobrist;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.Outlook;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.Distances;
import org.goreferee.life.shape.Formations;
import org.goreferee.life.shape.PointSet;

/** One way to mark the dead stones of a board, with the groups, sekis and open borders that it leaves. */
final class Marking {
    private static final int SEVERAL_STONES = 3;
    private static final int LARGE_GROUP = 7;

    /** Players seldom leave so many stones dead, so a few playouts are not enough to lift them. */
    private static final int HUGE_GROUP = 14;

    private final ChainBoard board;
    private final PointSet dead;
    private final SekiAnalysis sekis;
    private final OpenAreas open;

    Marking(ChainBoard board, PointSet dead) {
        this.board = board;
        this.dead = dead;
        sekis = new SekiAnalysis(board, dead);
        open = new OpenAreas(sekis.living());
    }

    ChainBoard board() {
        return board;
    }

    PointSet dead() {
        return dead;
    }

    SekiAnalysis sekis() {
        return sekis;
    }

    OpenAreas open() {
        return open;
    }

    /**
     * Whether this looks like the end of a game in every way: the borders are closed, each living suspect has two eyes,
     * each dead one lies in its enemy's territory, and the playouts agree on all the large ones.
     */
    boolean isPlain(List<Suspect> suspects) {
        List<Suspect> uncleared =
                suspects.stream().filter(suspect -> !suspect.isCleared()).toList();
        return uncleared.isEmpty()
                || (open.points().isEmpty() && uncleared.stream().allMatch(this::isPlain));
    }

    private boolean isPlain(Suspect suspect) {
        int head = suspect.head();
        int stones = suspect.stones().length;
        // Stones in the eye of a suspect may be one side of a seki, which playouts seldom leave alone.
        boolean mayBeInSeki = suspect.isInsideEye() && stones >= SEVERAL_STONES && dead.contains(head);
        if (sekis.isInSeki(head) || mayBeInSeki || (suspect.dissent() > 0 && stones >= LARGE_GROUP)) {
            return false;
        }
        if (dead.contains(head)) {
            return stones < HUGE_GROUP && sekis.owner(head) == ChainBoard.other(suspect.color());
        }
        return sekis.hasTwoEyes(head) && !suspect.reading().isDead();
    }

    /** Whether the stones that stay are all of one colour. */
    boolean leavesOneColor() {
        return IntStream.range(board.grid().first(), board.grid().end())
                        .map(sekis.living()::at)
                        .filter(ChainBoard::isStone)
                        .distinct()
                        .count()
                <= 1;
    }

    /** The empty points that are nearer to a dead stone than to a living one. */
    int roomOfDead() {
        Grid grid = board.grid();
        IntPredicate isEmpty = point -> board.at(point) == ChainBoard.EMPTY;
        Distances fromDead = new Distances(grid, dead::contains, isEmpty, Formations.REACH);
        Distances fromLiving =
                new Distances(grid, point -> ChainBoard.isStone(sekis.living().at(point)), isEmpty, Formations.REACH);
        int room = 0;
        for (int point = grid.first(); point < grid.end(); point++) {
            room += isEmpty.test(point) && fromDead.to(point) < fromLiving.to(point) ? 1 : 0;
        }
        return room;
    }

    /** How many of the stones and points that this gives to a player the network expects that player to lose, moving second. */
    float pointsAtRisk(Outlook outlook) {
        float atRisk = 0;
        for (int point = board.grid().first(); point < board.grid().end(); point++) {
            int cell = sekis.living().at(point);
            int owner = ChainBoard.isStone(cell) ? cell : sekis.owner(point);
            atRisk += owner == ChainBoard.EMPTY ? 0 : 1 - outlook.chanceToHold(point, owner);
        }
        return atRisk;
    }

    /** The dead stones of the markings that differ from this in one suspect, or in one and those that go with it. */
    List<PointSet> alternatives(List<Suspect> suspects) {
        List<PointSet> alternatives = new ArrayList<>();
        for (Suspect suspect : suspects) {
            if (suspect.isCleared()) {
                continue;
            }
            alternatives.add(flip(suspect.stones()));
            PointSet area = areaOf(suspect.stones());
            int[] company = suspects.stream()
                    .filter(other -> other.color() == suspect.color()
                            && dead.contains(other.head()) == dead.contains(suspect.head())
                            && (other == suspect || (!other.isCleared() && Links.touch(board, other.stones(), area))))
                    .flatMapToInt(other -> Arrays.stream(other.stones()))
                    .toArray();
            if (company.length > suspect.stones().length) {
                alternatives.add(flip(company));
            }
        }
        alternatives.removeIf(other -> suspects.stream().anyMatch(suspect -> overrulesReading(other, suspect)));
        return alternatives;
    }

    private boolean overrulesReading(PointSet other, Suspect suspect) {
        boolean isDead = other.contains(suspect.head());
        return suspect.isReadOut()
                && isDead != dead.contains(suspect.head())
                && isDead != suspect.reading().isDead();
    }

    /**
     * The dead stones if these stones, which share one colour and status, had the other status. Killing them brings the
     * enemy stones in their area back to life, if those were dead.
     */
    PointSet flip(int[] stones) {
        int color = board.at(stones[0]);
        PointSet flipped = new PointSet(board.grid());
        Arrays.stream(stones).forEach(flipped::add);
        if (!dead.contains(stones[0])) {
            PointSet area = areaOf(stones);
            for (int point : area.toArray()) {
                if (board.at(point) == ChainBoard.other(color)) {
                    flipped.add(point);
                }
            }
        }
        PointSet after = new PointSet(board.grid());
        for (int stone : dead.toArray()) {
            if (!flipped.contains(stone)) {
                after.add(stone);
            }
        }
        if (!dead.contains(stones[0])) {
            Arrays.stream(stones).forEach(after::add);
        }
        return after;
    }

    /** Some stones, and all that they reach through empty points and dead stones. */
    PointSet areaOf(int[] stones) {
        PointSet area = new PointSet(board.grid());
        Arrays.stream(stones).forEach(area::add);
        area.flood(point -> sekis.living().at(point) == ChainBoard.EMPTY);
        return area;
    }

    /** A hash of some stones that does not depend on their order. */
    static long key(PointSet stones) {
        return Arrays.stream(stones.toArray()).mapToLong(Zobrist::scramble).sum();
    }
}
