package org.goreferee.life;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.board.ChainBoard;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.referee.ReplayOptions;
import org.goreferee.referee.ReplayResult;
import org.goreferee.referee.Replayer;
import org.goreferee.referee.RuleChoices;
import org.goreferee.score.FinalPosition;
import org.goreferee.sgf.SgfFile;
import org.jspecify.annotations.Nullable;

/**
 * The end of a game in a folder with a {@code manifest.tsv}, as docs/scoring.md describes it.
 *
 * @param isSetAside true for every third row of the manifest, which nothing may learn from
 * @param marks null unless the folder's games have their dead stones marked
 */
public record RecordedGame(
        String file,
        String source,
        boolean isSetAside,
        byte[] sgf,
        FinalPosition end,
        String result,
        @Nullable Marks marks) {
    /** @param either stones that may be judged either way */
    public record Marks(List<Point> dead, List<Point> either, List<Point> seki) {}

    private record Row(List<String> columns, List<String> cells) {
        String get(String column) {
            int place = columns.indexOf(column);
            return place < 0 || place >= cells.size() ? "" : cells.get(place);
        }
    }

    /** The games whose record is not flagged as suspect. */
    public static List<RecordedGame> readAll(Path folder) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("manifest.tsv"));
        List<String> columns = List.of(lines.get(0).split("\t"));
        List<Row> rows = lines.stream()
                .skip(1)
                .map(line -> new Row(columns, List.of(line.split("\t"))))
                .toList();
        Path joined = folder.resolve("games.sgf");
        List<String> records = Files.exists(joined) ? Files.readAllLines(joined, ISO_8859_1) : List.of();
        boolean isMarked = rows.stream().anyMatch(row -> !row.get("dead").isEmpty());
        List<RecordedGame> games = new ArrayList<>();
        for (int number = 1; number <= rows.size(); number++) {
            Row row = rows.get(number - 1);
            if (!row.get("flags").contains("suspect")) {
                byte[] sgf = records.isEmpty()
                        ? Files.readAllBytes(folder.resolve(row.get("file")))
                        : records.get(number - 1).getBytes(ISO_8859_1);
                FinalPosition end = endOf(sgf);
                Marks marks = isMarked
                        ? new Marks(
                                points(row.get("dead"), end),
                                points(row.get("dont_care"), end),
                                points(row.get("seki"), end))
                        : null;
                games.add(new RecordedGame(
                        row.get("file"), row.get("source"), number % 3 == 0, sgf, end, row.get("result"), marks));
            }
        }
        return games;
    }

    /** The games of some folders that are not set aside. */
    public static List<RecordedGame> forTraining(List<String> folders) throws IOException {
        List<RecordedGame> games = new ArrayList<>();
        for (String folder : folders) {
            games.addAll(readAll(Path.of(folder)));
        }
        games.removeIf(RecordedGame::isSetAside);
        return games;
    }

    /** Black's lead in a result such as {@code W+3.5}. */
    public static double lead(String result) {
        return result.equals("0") ? 0 : (result.startsWith("B") ? 1 : -1) * Double.parseDouble(result.substring(2));
    }

    /** The board when a share of the moves had been played. */
    public ChainBoard boardAt(double share) {
        GameRecord game = read(sgf);
        int moves = (int) (share * game.steps().size());
        ReplayOptions options = new ReplayOptions(RuleChoices.NONE, Coordinates.GTP, moves, null);
        return ChainBoard.of(Replayer.replay(game, options, ReadLimits.DEFAULT).position());
    }

    private static GameRecord read(byte[] sgf) {
        return SgfFile.read(sgf, null, ReadLimits.DEFAULT).game(GameChoice.mainLine(1));
    }

    public static FinalPosition endOf(byte[] sgf) {
        ReplayResult replay = Replayer.replay(read(sgf), ReplayOptions.NONE, ReadLimits.DEFAULT);
        return FinalPosition.of(
                replay.state(), replay.settings().komi(), replay.settings().handicap());
    }

    private static List<Point> points(String names, FinalPosition end) {
        return Stream.of(names.split(" "))
                .filter(name -> !name.isEmpty())
                .map(name -> Coordinates.GTP.parse(name, end.position().size()))
                .toList();
    }
}
