package org.goreferee.life;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.network.Network;
import org.goreferee.network.Ownership;
import org.jspecify.annotations.Nullable;

/** What the network expects of a board. Each answer costs as much as a plain count, so it is worked out only when first asked. */
public final class Outlook {
    private final ChainBoard board;
    private final int toPlay;

    /** By the colour that moves first. */
    private final @Nullable Ownership[] ownerships = new Ownership[ChainBoard.WHITE + 1];

    public Outlook(ChainBoard board, int toPlay) {
        this.board = board;
        this.toPlay = toPlay;
    }

    /** From 0 to 1: how likely a colour is to own a point in the end. */
    public float chanceToOwn(int point, int color) {
        return chanceToOwn(point, color, toPlay);
    }

    /** The same if the other colour moves first, whoever's turn it is. */
    public float chanceToHold(int point, int color) {
        return chanceToOwn(point, color, ChainBoard.other(color));
    }

    /** The mean chance of some stones to keep their points. */
    public float chanceToLive(int[] stones) {
        return (float) Arrays.stream(stones)
                        .mapToDouble(stone -> chanceToOwn(stone, board.at(stone)))
                        .sum()
                / stones.length;
    }

    /** The same for the chain of a stone. */
    public float chanceToLive(int stone) {
        int[] stones = new int[board.chainSize(stone)];
        board.stones(stone, stones, 0);
        return chanceToLive(stones);
    }

    /** The colour that has at least three chances in four to own a point, or {@link ChainBoard#EMPTY}. */
    public int likelyOwner(int point) {
        float black = ownership(toPlay).at(point);
        if (Math.abs(black) < 0.5f) {
            return ChainBoard.EMPTY;
        }
        return black > 0 ? ChainBoard.BLACK : ChainBoard.WHITE;
    }

    /** Black's lead in stones and territory, without komi. */
    public double areaLead() {
        return ownership(toPlay).areaLead();
    }

    private float chanceToOwn(int point, int color, int first) {
        float black = ownership(first).at(point);
        return (1 + (color == ChainBoard.BLACK ? black : -black)) / 2;
    }

    private Ownership ownership(int first) {
        Ownership known = ownerships[first];
        if (known == null) {
            known = Network.judge(board, first);
            ownerships[first] = known;
        }
        return known;
    }
}
