package org.goreferee.score;

import java.util.List;
import java.util.stream.Stream;
import org.goreferee.Color;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.dead.Benson;

/** The stones that cannot be saved even if their opponent passes for ever. */
public final class ProvedDead {
    private ProvedDead() {}

    public static List<Point> stonesOf(Position position) {
        ChainBoard board = ChainBoard.of(position);
        byte[] owners = Benson.provedOwners(board);
        return Stream.of(Color.values())
                .flatMap(color -> position.stones(color).stream()
                        .filter(stone -> owners[board.grid().index(stone)] == ChainBoard.stoneOf(color.opponent())))
                .toList();
    }
}
