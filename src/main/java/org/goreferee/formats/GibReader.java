package org.goreferee.formats;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.GameResult;
import org.goreferee.GameResult.Kind;
import org.goreferee.Point;
import org.goreferee.sgf.values.Results;
import org.jspecify.annotations.Nullable;

/** Reads Tygem's GIB: a header between {@code \HS} and {@code \HE}, then the game between {@code \GS} and {@code \GE}. */
final class GibReader {

    static final Pattern HEAD = Pattern.compile("(?md)^[ \\t]*+\\\\(?:HS[ \\t]*$|\\[GAME[A-Z]+=)");

    private static final Pattern STONE =
            Pattern.compile("STO\\s+\\d+\\s+\\d+\\s+([12])\\s+(\\d{1,2})\\s+(\\d{1,2})(?:\\s*&.*)?");
    private static final Pattern START = Pattern.compile("INI\\s+\\d+\\s+\\d+\\s+(\\d+)(?!\\S)");

    /** Counters at the start, and commands such as REM and IDX, which belong to the counting. */
    private static final Pattern NO_MOVE = Pattern.compile("[-\\d\\s]*+(?:&.*)?|(?!STO|INI)[A-Z]{3}\\s+\\d.*");

    /** The text at the end of a line of the game. */
    private static final Pattern TEXT = Pattern.compile("&\\d*(.*)");

    private static final Pattern RANK_AFTER_NAME = Pattern.compile("\\((\\d{1,2}[^()]{1,2})\\)$");
    private static final Pattern LEVEL = Pattern.compile("\\d{1,2}");
    private static final Pattern CLOCK = Pattern.compile("(\\d{1,7})-(\\d{1,5})-(\\d{1,3})");
    private static final int FIRST_DAN_LEVEL = 18;
    private static final int FIRST_PRO_LEVEL = 27;
    private static final int NO_RESULT = 255;

    private final Iterator<TextLine> lines;
    private final GameDraft game;
    private final InfoDraft info;
    private final GibHeader header = new GibHeader();

    private GibReader(Iterator<TextLine> lines, GameDraft game) {
        this.lines = lines;
        this.game = game;
        info = game.info();
    }

    static void read(Iterator<TextLine> lines, GameDraft game) {
        GibReader reader = new GibReader(lines, game);
        boolean gameFollows = reader.readHeader();
        reader.readInformation();
        if (!gameFollows || !reader.readMoves()) {
            game.cutOff(gameFollows ? "\\GS" : "\\HS");
            return;
        }
        game.checkMoveCount(reader.header.first("TCNT", "GAMETOTALNUM"));
        reader.skipCommentary();
    }

    private boolean readHeader() {
        while (lines.hasNext()) {
            TextLine line = lines.next();
            switch (line.text()) {
                case "\\HS", "\\HE" -> header.endEntry();
                case "\\GS" -> {
                    header.endEntry();
                    return true;
                }
                default -> header.add(line);
            }
        }
        return false;
    }

    /** Returns whether the game has its end. */
    private boolean readMoves() {
        while (lines.hasNext()) {
            TextLine line = lines.next();
            if (line.text().equals("\\GE")) {
                return true;
            }
            Matcher stone = STONE.matcher(line.text());
            Matcher start = START.matcher(line.text());
            if (stone.matches()) {
                Point point = Point.of(Integer.parseInt(stone.group(2)), Integer.parseInt(stone.group(3)));
                game.play(stone.group(1).equals("1") ? Color.BLACK : Color.WHITE, point, line);
            } else if (line.text().startsWith("SKI")) {
                game.play(game.toPlay(), null, line);
            } else if (start.lookingAt()) {
                game.handicap(line.with(start.group(1)));
            } else if (!NO_MOVE.matcher(line.text()).matches()) {
                game.damaged(line);
                continue;
            }
            Matcher text = TEXT.matcher(line.text());
            if (text.find()) {
                game.comment(game.moveCount(), line.with(text.group(1)));
            }
        }
        return false;
    }

    /** What follows the game is commentary, whose diagrams hold STO lines too, or else a second game. */
    private void skipCommentary() {
        while (lines.hasNext()) {
            TextLine line = lines.next();
            if (line.text().equals("\\HS")) {
                game.report(Code.SECOND_GAME_SKIPPED, line);
                return;
            }
            if (!line.isEmpty()) {
                game.skippedCommentary(line);
            }
        }
    }

    private void readInformation() {
        game.size(header.first("LINE"));
        readKomi();
        readResult();
        readPlayer(
                InfoField.BLACK,
                InfoField.BLACK_RANK,
                header.first("GAMEBLACKNAME", "BID", "M"),
                "BLV",
                "N",
                "GAMEBLACKLEVEL");
        readPlayer(
                InfoField.WHITE,
                InfoField.WHITE_RANK,
                header.first("GAMEWHITENAME", "WID", "I"),
                "WLV",
                "L",
                "GAMEWHITELEVEL");
        info.date(header.first("C", "GDATE", "GAMEDATE"));
        info.put(InfoField.NAME, header.first("GAMENAME", "GNAME"));
        info.put(InfoField.PLACE, header.first("GAMEPLACE", "GPLC"));
        info.put(InfoField.COMMENT, header.first("GAMECOMMENT", "GCMT"));
        info.put(InfoField.ANNOTATOR, header.first("GAMELECNAME"));
        readClock();
    }

    /** GONGJE is in tenths of a point. DUM seems to be a komi for Black, but only one file has shown it. */
    private void readKomi() {
        TextLine tenths = header.first("GONGJE", "G", "GAMEGONGJE");
        TextLine reverse = header.first("DUM", "D", "GAMEDUM");
        Integer komi = info.integer(tenths);
        Integer forBlack = info.integer(reverse);
        if (reverse != null && forBlack != null && forBlack != 0) {
            info.doubtfulKomi(komi == null || komi == 0 ? -forBlack : komi / 10.0, reverse);
        } else if (tenths != null && komi != null) {
            info.komi(komi / 10.0, tenths);
        }
    }

    private void readResult() {
        TextLine field = header.first("GRLT", "W");
        Integer code = info.integer(field);
        if (field == null || code == null) {
            TextLine words = header.first("GAMERESULT");
            if (words != null) {
                info.result(Results.inWords(words.text()), words);
            }
        } else if (code != NO_RESULT) {
            info.result(resultOf(code), field);
        }
    }

    private @Nullable GameResult resultOf(int code) {
        return switch (code) {
            case 0, 1 -> {
                Integer tenths = info.integer(header.first("ZIPSU", "Z", "GAMEZIPSU"));
                yield InfoDraft.winBy(code == 0 ? Color.BLACK : Color.WHITE, tenths == null ? 0 : tenths / 10.0);
            }
            case 3 -> GameResult.win(Color.BLACK, Kind.RESIGNATION);
            case 4 -> GameResult.win(Color.WHITE, Kind.RESIGNATION);
            case 5 -> GameResult.win(Color.BLACK, Kind.FORFEIT);
            case 6 -> GameResult.win(Color.WHITE, Kind.FORFEIT);
            case 7 -> GameResult.win(Color.BLACK, Kind.TIME);
            case 8 -> GameResult.win(Color.WHITE, Kind.TIME);
            default -> null;
        };
    }

    private void readPlayer(InfoField name, InfoField rank, @Nullable TextLine player, String... levelKeys) {
        TextLine field = header.first(levelKeys);
        // Some versions write the name, or the rank in words, where the level belongs.
        if (field != null && LEVEL.matcher(field.text()).matches()) {
            info.put(rank, field.with(rankOf(Integer.parseInt(field.text()))));
        }
        if (player != null) {
            Matcher ranked = RANK_AFTER_NAME.matcher(player.text());
            if (ranked.find()) {
                info.put(name, player.with(player.text().substring(0, ranked.start())));
                info.rank(rank, player.with(ranked.group(1)));
            } else {
                info.put(name, player);
            }
        }
    }

    private static String rankOf(int level) {
        if (level < FIRST_DAN_LEVEL) {
            return (FIRST_DAN_LEVEL - level) + "k";
        }
        return level < FIRST_PRO_LEVEL ? (level - FIRST_DAN_LEVEL + 1) + "d" : (level - FIRST_PRO_LEVEL + 1) + "p";
    }

    /** The main time, the length of a period and the number of periods; some servers have words here. */
    private void readClock() {
        TextLine field = header.first("GTIME");
        if (field == null) {
            return;
        }
        Matcher clock = CLOCK.matcher(field.text());
        if (!clock.matches()) {
            info.put(InfoField.OVERTIME, field);
            return;
        }
        info.put(InfoField.TIME_LIMIT, field.with(clock.group(1)));
        if (Integer.parseInt(clock.group(3)) > 0) {
            info.put(InfoField.OVERTIME, field.with(clock.group(3) + "x" + clock.group(2) + " byo-yomi"));
        }
    }
}
