package org.goreferee.sgf;

import java.util.List;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Coordinates;
import org.goreferee.board.Point;
import org.goreferee.diagnostic.Findings;
import org.goreferee.rules.Move;
import org.goreferee.rules.Setup;
import org.goreferee.rules.Step;
import org.goreferee.sgf.values.Sizes;

/** Writes clean UTF-8 FF[4]. Reading the result gives the same games, and writing those gives the same bytes. */
public final class SgfWriter {

    private static final SgfLimits UNLIMITED = new SgfLimits(Integer.MAX_VALUE, Integer.MAX_VALUE);

    private SgfWriter() {}

    /** Every game of a file, with the reader's repairs applied. */
    public static SgfText write(SgfFile file) {
        SgfText out = new SgfText();
        for (int number = 1; number <= file.gameCount(); number++) {
            new GameWriter(file.gameWith(Findings.discarding(), number, null), Amendments.NONE, out).write();
        }
        return out;
    }

    /** One game with all its variations. The line that it was read along becomes the main line. */
    public static SgfText write(SgfGame game, Amendments amendments) {
        SgfText out = new SgfText();
        new GameWriter(game, amendments, out).write();
        return out;
    }

    /** A move list. Its handicap stones must be among the steps, as setup or as Black's first moves. */
    public static SgfText write(BoardSize size, int handicap, List<? extends Step> steps, Amendments amendments) {
        StringBuilder draft =
                new StringBuilder("(;AP[" + Dialect.OWN_APPLICATION + "]SZ[" + Sizes.spelling(size) + "]");
        if (handicap > 0) {
            draft.append("HA[").append(handicap).append(']');
        }
        boolean inRoot = true;
        for (Step step : steps) {
            if (step instanceof Move move) {
                Point point = move.point();
                draft.append(';').append(move.color().letter());
                draft.append('[')
                        .append(point == null ? "" : Coordinates.SGF.format(point, size))
                        .append(']');
            } else if (step instanceof Setup setup) {
                appendSetup(draft.append(inRoot ? "" : ";"), setup, size);
            }
            inRoot = false;
        }
        return write(SgfFile.read(draft.append(')').toString(), UNLIMITED).game(1, List.of(), null), amendments);
    }

    private static void appendSetup(StringBuilder draft, Setup setup, BoardSize size) {
        appendPoints(draft, "AB", setup.black(), size);
        appendPoints(draft, "AW", setup.white(), size);
        appendPoints(draft, "AE", setup.empty(), size);
        if (setup.toPlay() != null) {
            draft.append("PL[").append(setup.toPlay().letter()).append(']');
        }
    }

    private static void appendPoints(StringBuilder draft, String name, List<Point> points, BoardSize size) {
        draft.append(points.isEmpty() ? "" : name);
        for (Point point : points) {
            draft.append('[').append(Coordinates.SGF.format(point, size)).append(']');
        }
    }
}
