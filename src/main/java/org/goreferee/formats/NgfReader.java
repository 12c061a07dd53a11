package org.goreferee.formats;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.GameResult;
import org.goreferee.Point;
import org.goreferee.sgf.values.Results;
import org.jspecify.annotations.Nullable;

/** Reads WBaduk's NGF: a header whose lines are known by their position, then one move a line. */
final class NgfReader {

    /** What shows a file to be NGF: a move, or the header from its size to its date. */
    static final Pattern HEAD = Pattern.compile("(?md)^[ \\t]*+(?:PM[A-Z]{2}[BW][A-Z]{4}[ \\t]*$"
            + "|\\d{1,2} *+\\n(?:.*+\\n){3}\\d *+\\n\\d *+\\n-?\\d{1,3} *+\\n(?:19|20)\\d\\d)");

    /** The move's number in two letters, its colour, and its point, which is then repeated in reverse. */
    private static final Pattern MOVE = Pattern.compile("PM([A-Z])([A-Z])([BW])([A-Z])([A-Z])(?:[A-Z]{2})?");

    private static final Pattern SIZE = Pattern.compile("\\d{1,2}");
    private static final Pattern RANK_AFTER_NAME = Pattern.compile("(?<=\\s)(\\d{1,2}\\D{1,3}|[^\\s\\d][段단])$");
    private static final Pattern COMMENT = Pattern.compile("IDB\\[(\\d{1,4})](.*)\\[EndTxt]");
    private static final Pattern NO_RESULT = Pattern.compile("(?i)progress|진행|进行|進行");
    private static final Pattern COLOR_AND_MARGIN = Pattern.compile("[黑白][棋方]? ?[\\d.半]+ ?目半?");
    private static final String OLD_PREFIX = "GI";
    private static final int HEADER_LINES = 12;
    private static final int OLD_HEADER_LINES = 11;
    private static final int LETTERS = 26;

    private final Iterator<TextLine> lines;
    private final GameDraft game;
    private final InfoDraft info;
    private final List<TextLine> header = new ArrayList<>();

    private NgfReader(Iterator<TextLine> lines, GameDraft game) {
        this.lines = lines;
        this.game = game;
        info = game.info();
    }

    static void read(Iterator<TextLine> lines, GameDraft game) {
        NgfReader reader = new NgfReader(lines, game);
        TextLine moveCount = reader.readHeader();
        if (moveCount != null) {
            reader.readMoves();
            game.requireMoves(moveCount, "PM");
        }
    }

    /** Returns the line that counts the moves, or null if the header is not whole. */
    private @Nullable TextLine readHeader() {
        skipToTitle();
        boolean old = header.get(header.size() - 1).text().startsWith(OLD_PREFIX);
        int length = old ? OLD_HEADER_LINES : HEADER_LINES;
        while (header.size() < length && lines.hasNext()) {
            header.add(lines.next());
        }
        TextLine last = header.get(header.size() - 1);
        if (header.size() < length || MOVE.matcher(last.text()).matches()) {
            game.damaged(last);
            return null;
        }
        if (old) {
            header.replaceAll(line -> line.with(line.text().replaceFirst("^" + OLD_PREFIX, "")));
            readOldHeader();
        } else {
            readNewHeader();
        }
        return header.get(length - 1);
    }

    /** The title is the line before the size, or in the old dialect the first with the prefix. It may be blank. */
    private void skipToTitle() {
        TextLine previous = new TextLine("", 0);
        while (lines.hasNext()) {
            TextLine line = lines.next();
            if (previous.text().startsWith(OLD_PREFIX) && line.text().startsWith(OLD_PREFIX)
                    || SIZE.matcher(line.text()).matches()) {
                header.addAll(List.of(previous, line));
                return;
            }
            if (!previous.isEmpty()) {
                game.report(Code.TEXT_OUTSIDE_GAME, previous, previous.text());
            }
            previous = line;
        }
        header.add(previous);
    }

    private void readNewHeader() {
        info.put(InfoField.NAME, header.get(0));
        game.size(header.get(1));
        readPlayer(InfoField.WHITE, InfoField.WHITE_RANK, header.get(2));
        readPlayer(InfoField.BLACK, InfoField.BLACK_RANK, header.get(3));
        info.put(InfoField.PLACE, header.get(4));
        readHandicapAndKomi(header.get(5), header.get(7));
        info.date(header.get(8));
        Integer minutes = info.integer(header.get(9));
        if (minutes != null && minutes > 0) {
            info.put(InfoField.TIME_LIMIT, header.get(9).with(Long.toString(60L * minutes)));
        }
        TextLine result = header.get(10);
        if (!result.isEmpty() && !NO_RESULT.matcher(result.text()).find()) {
            info.result(resultIn(result.text()), result);
        }
    }

    /** The players' totals may follow the result. They show that a margin in 子 is in points here, and not in stones. */
    private static @Nullable GameResult resultIn(String sentence) {
        String words = sentence.split(">>", -1)[0].replace('子', '目').strip();
        return Results.inWords(COLOR_AND_MARGIN.matcher(words).matches() ? words + "胜" : words);
    }

    private void readOldHeader() {
        info.put(InfoField.NAME, header.get(0));
        readPlayer(InfoField.WHITE, InfoField.WHITE_RANK, header.get(1));
        readPlayer(InfoField.BLACK, InfoField.BLACK_RANK, header.get(2));
        game.report(Code.PLAYERS_DOUBTFUL, header.get(1), header.get(1).text());
        info.date(header.get(5));
        game.size(header.get(6));
        readHandicapAndKomi(header.get(7), header.get(9));
    }

    private void readPlayer(InfoField name, InfoField rank, TextLine line) {
        Matcher ranked = RANK_AFTER_NAME.matcher(line.text());
        boolean hasRank = ranked.find();
        info.put(name, hasRank ? line.with(line.text().substring(0, ranked.start())) : line);
        info.rank(rank, hasRank ? line.with(ranked.group(1)) : null);
    }

    /** Komi is written as a whole number, to which an even game adds a half. */
    private void readHandicapAndKomi(TextLine handicap, TextLine komi) {
        game.handicap(handicap);
        Double points = info.decimal(komi);
        if (points != null) {
            boolean addsHalf = handicap.text().equals("0") && !komi.text().contains(".");
            info.komi(addsHalf ? points + Math.copySign(0.5, points) : points, komi);
        }
    }

    private void readMoves() {
        while (lines.hasNext()) {
            TextLine line = lines.next();
            Matcher move = MOVE.matcher(line.text());
            if (move.matches()) {
                game.checkMoveNumber(letter(move, 1) * LETTERS + letter(move, 2), line);
                boolean pass = letter(move, 4) == 0 && letter(move, 5) == 0;
                Point point = pass ? null : Point.of(letter(move, 4) - 1, letter(move, 5) - 1);
                game.play(move.group(3).equals("B") ? Color.BLACK : Color.WHITE, point, line);
            } else if (line.text().startsWith("PM")) {
                game.damaged(line);
            } else if (!line.isEmpty() && !line.text().startsWith(OLD_PREFIX)) {
                readComment(line);
            }
        }
    }

    /** A comment names its move. The old dialect has its result in the one on the last move. */
    private void readComment(TextLine line) {
        Matcher comment = COMMENT.matcher(line.text());
        if (header.size() == OLD_HEADER_LINES
                && comment.matches()
                && Integer.parseInt(comment.group(1)) == game.moveCount()) {
            info.result(resultIn(comment.group(2)), line.with(comment.group(2)));
            info.put(InfoField.COMMENT, line.with(comment.group(2)));
        } else if (comment.matches()) {
            game.comment(Integer.parseInt(comment.group(1)), line.with(comment.group(2)));
        } else {
            game.skippedCommentary(line);
        }
    }

    private static int letter(Matcher move, int group) {
        return move.group(group).charAt(0) - 'A';
    }
}
