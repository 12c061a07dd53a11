package org.goreferee.rules;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Step;
import org.goreferee.Step.Setup;
import org.jspecify.annotations.Nullable;

/**
 * A name for a game that is the same under the eight symmetries of the board. Users store it, so the method, which
 * docs/sgf.md spells out, must never change under the prefix {@code v1}.
 *
 * <p>A game is a row of 16-bit words: width, height, and then one word for each move and each point set up, with its
 * kind in the top four bits and its point below. The least of the eight rows is hashed.
 */
public final class Fingerprint {

    private static final int BLACK_MOVE = 0x1000;
    private static final int WHITE_MOVE = 0x2000;
    private static final int BLACK_SETUP = 0x3000;
    private static final int WHITE_SETUP = 0x4000;
    private static final int CLEARED = 0x5000;
    private static final int POINT_BITS = 0x0FFF;
    private static final int PASS = 0x0FFF;
    private static final int OFF_BOARD = 0x0FFE;
    private static final int ROW_SHIFT = 6;

    private static final int SYMMETRIES = 8;
    private static final int MIRRORS_COLUMNS = 1;
    private static final int MIRRORS_ROWS = 2;
    private static final int TRANSPOSES = 4;
    private static final int HASH_BYTES = 16;

    private final BoardSize size;
    private final Map<Point, Integer> pendingSetup = new TreeMap<>();
    private char[] words;
    private int length;
    private boolean hasStone;

    private Fingerprint(BoardSize size, int expectedWords) {
        this.size = size;
        words = new char[expectedWords + 1];
    }

    /** The fingerprint of a line of play, or null if it holds no stone. */
    public static @Nullable String of(BoardSize size, List<? extends Step> steps) {
        byte[] row = rowOf(size, steps);
        return row == null ? null : "v1:" + HexFormat.of().formatHex(sha256().digest(row), 0, HASH_BYTES);
    }

    /** The bytes that are hashed. Those of a game start with those of any copy of it that was cut short. */
    public static byte @Nullable [] rowOf(BoardSize size, List<? extends Step> steps) {
        Fingerprint game = new Fingerprint(size, steps.size());
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            if (step instanceof Move move) {
                game.add(move);
            } else if (step instanceof Setup setup) {
                setup.empty().forEach(point -> game.pendingSetup.put(point, CLEARED));
                setup.black().forEach(point -> game.pendingSetup.put(point, BLACK_SETUP));
                setup.white().forEach(point -> game.pendingSetup.put(point, WHITE_SETUP));
            }
        }
        game.endSetup();
        return game.hasStone ? game.leastRow() : null;
    }

    private void add(Move move) {
        if (!pendingSetup.isEmpty()) {
            endSetup();
        }
        Point point = move.point();
        int kind = move.color() == Color.BLACK ? BLACK_MOVE : WHITE_MOVE;
        if (point == null || !size.contains(point)) {
            append(kind | (point == null ? PASS : OFF_BOARD));
        } else {
            append(kind | point.row() << ROW_SHIFT | point.column());
            hasStone = true;
        }
    }

    /** Setup with no move between is one step, however the file spreads it over nodes. */
    private void endSetup() {
        boolean onEmptyBoard = length == 0;
        pendingSetup.forEach((point, kind) -> {
            if (kind != CLEARED || !onEmptyBoard) {
                append(kind | point.row() << ROW_SHIFT | point.column());
                hasStone |= kind != CLEARED;
            }
        });
        pendingSetup.clear();
    }

    private void append(int word) {
        if (length == words.length) {
            words = Arrays.copyOf(words, length * 2);
        }
        words[length++] = (char) word;
    }

    private byte[] leastRow() {
        while ((words[length - 1] & POINT_BITS) == PASS) {
            length--;
        }
        int least = 0;
        for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
            least = compare(symmetry, least) < 0 ? symmetry : least;
        }
        char[] row = turned(least, 0, length);
        byte[] bytes = new byte[2 * (length + 2)];
        bytes[1] = (byte) width(least);
        bytes[3] = (byte) width(least ^ TRANSPOSES);
        for (int at = 0; at < length; at++) {
            bytes[2 * at + 4] = (byte) (row[at] >> Byte.SIZE);
            bytes[2 * at + 5] = (byte) row[at];
        }
        return bytes;
    }

    /** Compares step by step, since the first few nearly always decide. */
    private int compare(int first, int second) {
        int order = Integer.compare(width(first), width(second));
        int end;
        for (int start = 0; start < length && order == 0; start = end) {
            end = endOfStep(start);
            order = end == start + 1
                    ? Integer.compare(turn(first, words[start]), turn(second, words[start]))
                    : Arrays.compare(turned(first, start, end), turned(second, start, end));
        }
        return order;
    }

    private int endOfStep(int start) {
        int end = start + 1;
        while (words[start] >= BLACK_SETUP && end < length && words[end] >= BLACK_SETUP) {
            end++;
        }
        return end;
    }

    /** Whole steps under a symmetry, with the words of each setup in ascending order. */
    private char[] turned(int symmetry, int from, int to) {
        char[] turned = new char[to - from];
        for (int at = from; at < to; at++) {
            turned[at - from] = turn(symmetry, words[at]);
        }
        int end;
        for (int start = from; start < to; start = end) {
            end = endOfStep(start);
            if (end > start + 1) {
                Arrays.sort(turned, start - from, end - from);
            }
        }
        return turned;
    }

    private char turn(int symmetry, char word) {
        int point = word & POINT_BITS;
        if (point >= OFF_BOARD) {
            return word;
        }
        int column = point & ((1 << ROW_SHIFT) - 1);
        int row = point >> ROW_SHIFT;
        column = (symmetry & MIRRORS_COLUMNS) == 0 ? column : size.width() - 1 - column;
        row = (symmetry & MIRRORS_ROWS) == 0 ? row : size.height() - 1 - row;
        int turned = (symmetry & TRANSPOSES) == 0 ? row << ROW_SHIFT | column : column << ROW_SHIFT | row;
        return (char) (word - point + turned);
    }

    private int width(int symmetry) {
        return (symmetry & TRANSPOSES) == 0 ? size.width() : size.height();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
