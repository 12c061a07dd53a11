package org.goreferee.sgf.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.BoardSize;
import org.jspecify.annotations.Nullable;

/** Reads and writes SZ, and reads the other counts of a game's header. */
public final class Sizes {

    private static final Pattern SIZE =
            Pattern.compile("\\+?0*(\\d{1,2})(?:[.,]0+)?(?: ?[:x×*] ?(\\d{1,2}))? ?(?:路[盘盤]?|줄|로)?");
    private static final Pattern NO_HANDICAP = Pattern.compile("even|none|no|分先|互先|互い先|호선|なし|无|無|없음");
    private static final Pattern BLACK_FIRST = Pattern.compile("[让讓定]?先番?|정선|sen");

    private Sizes() {}

    /** Null unless the text is a size that can be played. */
    public static @Nullable BoardSize read(String text) {
        if (Amount.isStandard(text, true)) {
            int side = Integer.parseInt(text);
            return BoardSize.isSide(side) ? BoardSize.square(side) : null;
        }
        Matcher size = SIZE.matcher(Spelling.fold(text));
        if (!size.matches()) {
            return null;
        }
        int width = Integer.parseInt(size.group(1));
        int height = size.group(2) == null ? width : Integer.parseInt(size.group(2));
        return BoardSize.isSide(width) && BoardSize.isSide(height) ? new BoardSize(width, height) : null;
    }

    public static String spelling(BoardSize size) {
        return size.isSquare() ? Integer.toString(size.width()) : size.width() + ":" + size.height();
    }

    /** The stones that HA names, as a number or in words such as {@code 让三子}; null if it names none. */
    public static @Nullable Integer handicap(String text) {
        Amount amount = Amount.read(text);
        if (amount != null) {
            double stones = amount.value();
            boolean fits = stones >= 0 && stones < BoardSize.MAX * BoardSize.MAX && stones == Math.rint(stones);
            return fits ? (int) stones : null;
        }
        String folded = Spelling.fold(text);
        if (NO_HANDICAP.matcher(folded).matches()) {
            return 0;
        }
        return BLACK_FIRST.matcher(folded).matches() ? 1 : null;
    }
}
