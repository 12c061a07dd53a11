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
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.referee.Referee;
import org.goreferee.referee.ReplayOptions;
import org.goreferee.referee.ReplayResult;
import org.goreferee.referee.RuleChoices;
import org.goreferee.score.FinalPosition;
import org.goreferee.sgf.SgfFile;
import org.jspecify.annotations.Nullable;

/**
 * The end of a game in a folder with a {@code manifest.tsv}, as docs/scoring.md describes it.
 *
 * @param dead null unless the folder's games have their dead stones marked
 */
record RecordedGame(
        String file,
        GameRecord game,
        FinalPosition end,
        String result,
        @Nullable List<Point> dead) {

    private static final Referee REFEREE = new Referee(ReadLimits.DEFAULT);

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
                SgfFile sgf = SgfFile.read(Files.readAllBytes(folder.resolve(file)), null, ReadLimits.DEFAULT);
                GameRecord game = sgf.game(GameChoice.mainLine(1));
                ReplayResult replay = REFEREE.replay(game, ReplayOptions.NONE);
                FinalPosition end = FinalPosition.of(
                        replay.state(),
                        replay.settings().komi(),
                        replay.settings().handicap());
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
        return REFEREE.replay(game, options).position().toBoard();
    }

    private static List<Point> points(String names, FinalPosition end) {
        return Stream.of(names.split(" "))
                .filter(name -> !name.isEmpty())
                .map(name -> Coordinates.GTP.parse(name, end.position().size()))
                .toList();
    }
}
