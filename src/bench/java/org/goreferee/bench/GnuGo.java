package org.goreferee.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Quarters;

/** GNU Go at level 1 as a player, spoken to over GTP. It plays one game. */
final class GnuGo implements AutoCloseable {
    private final BoardSize size;
    private final Process process;
    private final BufferedReader replies;
    private final PrintStream commands;
    private int movesKnown;

    GnuGo(BoardSize size, Quarters komi) throws IOException {
        this.size = size;
        process = new ProcessBuilder(
                        "gnugo",
                        "--mode=gtp",
                        "--level=1",
                        "--seed=1",
                        "--japanese-rules",
                        "--positional-superko",
                        "--never-resign")
                .start();
        replies = process.inputReader(StandardCharsets.US_ASCII);
        commands = new PrintStream(process.getOutputStream(), true, StandardCharsets.US_ASCII);
        ask("boardsize " + size.width());
        ask("komi " + komi);
    }

    /** Its answer to the moves so far. */
    Move move(List<Move> moves, Color color) {
        catchUp(moves);
        String point = ask("reg_genmove " + color.id());
        return point.equalsIgnoreCase("pass")
                ? Move.pass(color)
                : Move.stone(color, Coordinates.GTP.parse(point, size));
    }

    /** Whether a player has won by GNU Go's own count. */
    boolean concedesTo(Color player, List<Move> moves) {
        catchUp(moves);
        return ask("final_score").charAt(0) == player.letter();
    }

    @Override
    public void close() {
        process.destroy();
    }

    private void catchUp(List<Move> moves) {
        for (Move move : moves.subList(movesKnown, moves.size())) {
            Point point = move.point();
            ask("play " + move.color().id() + " " + (point == null ? "pass" : Coordinates.GTP.format(point, size)));
        }
        movesKnown = moves.size();
    }

    private String ask(String command) {
        commands.println(command);
        try {
            String reply = replies.readLine();
            if (reply == null || !reply.startsWith("=")) {
                throw new IllegalStateException("GNU Go answered " + command + " with " + reply);
            }
            replies.readLine();
            return reply.substring(1).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
