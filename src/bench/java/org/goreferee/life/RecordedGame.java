package org.goreferee.life;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Coordinates;
import org.goreferee.board.Point;
import org.goreferee.referee.Game;
import org.goreferee.referee.ReplayOptions;
import org.goreferee.referee.RuleChoices;
import org.goreferee.referee.Ruling;
import org.goreferee.score.FinalPosition;
import org.goreferee.sgf.SgfFile;
import org.goreferee.sgf.SgfLimits;
import org.jspecify.annotations.Nullable;

/**
 * The end of a game in a folder with a {@code manifest.tsv}, as docs/scoring.md describes it.
 *
 * @param dead null unless the folder's games have their dead stones marked
 */
record RecordedGame(
        String file,
        Game game,
        FinalPosition end,
        String result,
        @Nullable List<Point> dead) {

    /** The games whose record is not flagged as suspect. */
    static List<RecordedGame> readAll(Path folder) throws IOException {
        List<List<String>> table = Files.readAllLines(folder.resolve("manifest.tsv")).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        List<String> columns = table.get(0);
        List<List<String>> rows = table.subList(1, table.size());
        int deadColumn = columns.indexOf("dead");
        boolean isMarked = rows.stream().anyMatch(row -> !row.get(deadColumn).isEmpty());
        List<RecordedGame> games = new ArrayList<>();
        for (List<String> row : rows) {
            if (!row.get(columns.indexOf("flags")).contains("suspect")) {
                String file = row.get(columns.indexOf("file"));
                SgfFile sgf = SgfFile.read(Files.readAllBytes(folder.resolve(file)), null, SgfLimits.DEFAULT);
                Game game = Game.of(sgf, 1, List.of(), ReplayOptions.NONE);
                FinalPosition end = FinalPosition.of(
                        Ruling.replay(game).replay(),
                        game.settings().komi(),
                        game.settings().handicap());
                List<Point> dead = isMarked ? points(row.get(deadColumn), end) : null;
                games.add(new RecordedGame(file, game, end, row.get(columns.indexOf("result")), dead));
            }
        }
        return games;
    }

    /** A third of all games, chosen by their names alone. */
    boolean isSetAside() {
        CRC32 checksum = new CRC32();
        checksum.update(file.getBytes(UTF_8));
        return checksum.getValue() % 3 == 0;
    }

    /** Black's lead in a result such as {@code W+3.5}. */
    static double lead(String result) {
        return result.equals("0") ? 0 : (result.startsWith("B") ? 1 : -1) * Double.parseDouble(result.substring(2));
    }

    /** The board when a share of the moves had been played. */
    ChainBoard boardAt(double share) {
        int moves = (int) (share * game.steps().size());
        ReplayOptions options = new ReplayOptions(RuleChoices.NONE, Coordinates.GTP, moves, null);
        return Ruling.replay(Game.of(game.source().file(), 1, List.of(), options))
                .replay()
                .position()
                .toBoard();
    }

    private static List<Point> points(String names, FinalPosition end) {
        return Stream.of(names.split(" "))
                .filter(name -> !name.isEmpty())
                .map(name -> Coordinates.GTP.parse(name, end.position().size()))
                .toList();
    }
}
