package org.goreferee.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Node.Annotation;
import org.goreferee.Point;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.Annotations;
import org.goreferee.record.GameRecord.Loss;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordInfo;
import org.goreferee.rules.Handicap;
import org.jspecify.annotations.Nullable;

/** What a reader has found so far of a game without variations. The checks that all formats need are made here. */
final class GameDraft {

    /**
     * A game that was read to its end.
     *
     * @param offsets where each move stands
     * @param comments by move number; 0 is before the first move
     * @param setup empty for an even game
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
    record Finished(
            RecordInfo info,
            Setup setup,
            List<Move> moves,
            int[] offsets,
            Map<Integer, Annotation> comments,
            @Nullable Loss loss) {}

    private static final Pattern SMALL_NUMBER = Pattern.compile("\\d{1,2}");

    private final Findings findings;
    private final int endOffset;
    private final InfoDraft info;
    private final Map<Point, Color> setup = new TreeMap<>();
    private final List<Move> moves = new ArrayList<>();
    private final IntStream.Builder offsets = IntStream.builder();
    private final Map<Integer, StringJoiner> comments = new HashMap<>();
    private int commentLength;
    private BoardSize size = BoardSize.STANDARD;
    private int handicap;
    private int lastNumber;
    private boolean sawCommentary;
    private @Nullable Loss loss;

    /** The offset is that of the file's last character, where a cut is reported. */
    GameDraft(int endOffset, Findings findings) {
        this.endOffset = endOffset;
        this.findings = findings;
        info = new InfoDraft(findings);
    }

    InfoDraft info() {
        return info;
    }

    int height() {
        return size.height();
    }

    int moveCount() {
        return moves.size();
    }

    /** Whose pass it is, where the format does not say. */
    Color toPlay() {
        if (!moves.isEmpty()) {
            return moves.get(moves.size() - 1).color().opponent();
        }
        return handicap >= 2 || !setup.isEmpty() ? Color.WHITE : Color.BLACK;
    }

    void size(@Nullable TextLine value) {
        if (value == null) {
            return;
        }
        int lines = smallNumber(value);
        if (BoardSize.isSide(lines) && moves.isEmpty() && setup.isEmpty()) {
            size = BoardSize.square(lines);
        } else {
            damaged(value);
        }
    }

    /** Notes the handicap. If the record has not listed its stones, they are put on the fixed points. */
    void handicap(@Nullable TextLine value) {
        if (value == null || value.isEmpty()) {
            return;
        }
        int stones = smallNumber(value);
        if (stones < 0 || (setup.isEmpty() && stones > Math.max(1, Handicap.maxFixed(size)))) {
            damaged(value);
            return;
        }
        handicap = stones;
        if (setup.isEmpty()) {
            Handicap.fixedPoints(size, stones).forEach(point -> setup.put(point, Color.BLACK));
        } else if (stones >= 2 && stones != stonesOf(Color.BLACK).size()) {
            report(
                    Code.HANDICAP_MISMATCH,
                    value,
                    value.text(),
                    Integer.toString(stonesOf(Color.BLACK).size()));
        }
    }

    void setUp(Color color, Point point, TextLine line) {
        if (size.contains(point) && moves.isEmpty()) {
            setup.put(point, color);
        } else {
            damaged(line);
        }
    }

    /** A null point is a pass. No server lets a stone be played off the board, so that is damage. */
    void play(Color color, @Nullable Point point, TextLine line) {
        if (point != null && !size.contains(point)) {
            damaged(line);
            return;
        }
        moves.add(point == null ? Move.pass(color) : Move.stone(color, point));
        offsets.add(line.offset());
    }

    /** A gap in the numbers means that a line was lost, and a second move 1 that another game follows. A pass may or may not have a number of its own. */
    void checkMoveNumber(int number, TextLine line) {
        if (loss == null && (number > Math.max(lastNumber, moves.size()) + 1 || (number == 1 && lastNumber > 1))) {
            damaged(line);
        }
        lastNumber = number;
    }

    /** Warns if a game that has its end mark holds fewer moves than its header says. More is no fault, because some headers do not count passes. */
    void checkMoveCount(@Nullable TextLine count) {
        if (count != null && fallsShortOf(count)) {
            report(Code.MOVE_COUNT_MISMATCH, count, count.text(), Integer.toString(moves.size()));
        }
    }

    /** For a format without an end mark: fewer moves than the header counts mean that the file was cut. */
    void requireMoves(@Nullable TextLine count, String section) {
        if (count != null && fallsShortOf(count)) {
            cutOff(section);
        }
    }

    void cutOff(String section) {
        lose(Code.TRUNCATED, new TextLine(section, endOffset));
    }

    void damaged(TextLine line) {
        lose(Code.DAMAGED_RECORD, line);
    }

    /** Reports an error after which the game cannot be trusted. */
    void lose(Code code, TextLine where) {
        Finding cause = Findings.finding(code, where.offset(), where.text());
        findings.add(cause);
        loss = loss != null ? loss : new Loss(moves.size(), cause);
    }

    /** Adds a line to the comment on a move, or for move 0 on the whole game. */
    void comment(int move, TextLine line) {
        commentLength += line.text().length();
        if (move > moves.size() || commentLength > ReadLimits.MAX_LINE_TEXT) {
            skippedCommentary(line);
        } else if (!line.isEmpty()) {
            comments.computeIfAbsent(move, key -> new StringJoiner("\n")).add(line.text());
        }
    }

    void skippedCommentary(TextLine line) {
        if (!sawCommentary) {
            report(Code.COMMENTARY_SKIPPED, line);
        }
        sawCommentary = true;
    }

    void report(Code code, TextLine where, String... arguments) {
        findings.add(code, where.offset(), arguments);
    }

    Finished finish() {
        Color first = moves.isEmpty() ? toPlay() : moves.get(0).color();
        Setup start = new Setup(stonesOf(Color.BLACK), stonesOf(Color.WHITE), List.of(), first);
        Map<Integer, Annotation> annotations = new HashMap<>();
        comments.forEach((move, lines) -> annotations.put(move, Annotations.ofComment(lines.toString())));
        return new Finished(
                info.finish(size, handicap, loss != null),
                start,
                List.copyOf(moves),
                offsets.build().toArray(),
                annotations,
                loss);
    }

    private boolean fallsShortOf(TextLine count) {
        Integer wanted = info.integer(count);
        return loss == null && wanted != null && moves.size() < wanted;
    }

    private List<Point> stonesOf(Color color) {
        return setup.keySet().stream()
                .filter(point -> setup.get(point) == color)
                .toList();
    }

    /** Negative for any other text. */
    private static int smallNumber(TextLine value) {
        return SMALL_NUMBER.matcher(value.text()).matches() ? Integer.parseInt(value.text()) : -1;
    }
}
