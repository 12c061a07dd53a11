package org.goreferee.life.dead;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Zobrist;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;

/** One way to mark the dead stones of a board, with the groups, sekis and open borders that it leaves. */
final class Marking {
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
                            && (other == suspect || (!other.isCleared() && touches(other.stones(), area))))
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

    private boolean touches(int[] stones, PointSet area) {
        for (int stone : stones) {
            for (int side = 0; side < 4; side++) {
                if (area.contains(stone + board.grid().step(side))) {
                    return true;
                }
            }
        }
        return false;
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

    /** The same for the same stones in any order. */
    static long key(PointSet stones) {
        return Arrays.stream(stones.toArray()).mapToLong(Zobrist::scramble).sum();
    }
}
