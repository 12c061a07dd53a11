package org.goreferee;

import org.jspecify.annotations.Nullable;

/** The two ways to write a point. */
public enum Coordinates {
    /** {@code Q16}: no column I, row 1 at the bottom, any letter case, and {@code AA} after {@code Z}. */
    GTP,
    /** {@code pd}: column, then row, from the top left; {@code a-z} are lines 1-26 and {@code A-Z} lines 27-52. */
    SGF;

    private static final String GTP_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    private static final String SGF_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int MAX_GTP_LETTERS = 2;
    private static final int MAX_GTP_DIGITS = 3;
    private static final String[] GTP_NAMES = new String[BoardSize.MAX * BoardSize.MAX];
    private static final String[] SGF_NAMES = new String[BoardSize.MAX * BoardSize.MAX];

    static {
        for (int i = 0; i < GTP_NAMES.length; i++) {
            int column = i % BoardSize.MAX;
            int line = i / BoardSize.MAX;
            GTP_NAMES[i] = columnName(column) + (line + 1);
            SGF_NAMES[i] = new String(new char[] {SGF_LETTERS.charAt(column), SGF_LETTERS.charAt(line)});
        }
    }

    /** The point, which may be off this board, or null if the text is no point at all. */
    public @Nullable Point parse(String text, BoardSize size) {
        return this == GTP ? parseGtp(text, size) : parseSgf(text);
    }

    /** A point off the board that has no name of the one kind gets its name of the other. */
    public String format(Point point, BoardSize size) {
        if ((this == SGF || point.row() >= size.height()) && Point.fitsLargestBoard(point.column(), point.row())) {
            return SGF_NAMES[point.row() * BoardSize.MAX + point.column()];
        }
        int line = size.height() - 1 - point.row();
        return Point.fitsLargestBoard(point.column(), line)
                ? GTP_NAMES[line * BoardSize.MAX + point.column()]
                : columnName(point.column()) + (line + 1);
    }

    /** The GTP letters of a column counted from 0. */
    public static String columnName(int column) {
        int letters = GTP_LETTERS.length();
        String last = String.valueOf(GTP_LETTERS.charAt(column % letters));
        return column < letters ? last : GTP_LETTERS.charAt(column / letters - 1) + last;
    }

    private static @Nullable Point parseSgf(String text) {
        if (text.length() != 2) {
            return null;
        }
        int column = SGF_LETTERS.indexOf(text.charAt(0));
        int row = SGF_LETTERS.indexOf(text.charAt(1));
        return column < 0 || row < 0 ? null : Point.of(column, row);
    }

    private static @Nullable Point parseGtp(String text, BoardSize size) {
        int at = 0;
        int column = 0;
        while (at < text.length() && at < MAX_GTP_LETTERS && gtpLetter(text.charAt(at)) >= 0) {
            column = column * GTP_LETTERS.length() + gtpLetter(text.charAt(at++)) + 1;
        }
        if (at == 0 || at == text.length() || text.length() - at > MAX_GTP_DIGITS) {
            return null;
        }
        int line = 0;
        for (; at < text.length(); at++) {
            char digit = text.charAt(at);
            if (digit < '0' || digit > '9') {
                return null;
            }
            line = line * 10 + digit - '0';
        }
        return line == 0 ? null : Point.of(column - 1, size.height() - line);
    }

    private static int gtpLetter(char letter) {
        return letter > 'z' ? -1 : GTP_LETTERS.indexOf(Character.toUpperCase(letter));
    }
}
