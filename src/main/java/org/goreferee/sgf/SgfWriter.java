package org.goreferee.sgf;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.Move;
import org.goreferee.Node.Annotation;
import org.goreferee.Node.Clock;
import org.goreferee.Point;
import org.goreferee.Step.Setup;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.record.RecordInfo;
import org.goreferee.sgf.decoding.GuessProperty;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.values.NamedRules;
import org.goreferee.sgf.values.Sizes;
import org.jspecify.annotations.Nullable;

/** Writes clean UTF-8 FF[4]. Reading the result gives the same games, and writing those gives the same bytes. */
public final class SgfWriter {

    private static final ReadLimits UNLIMITED = new ReadLimits(Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** An empty board with Black to play needs no setup. */
    private static final Setup PLAIN_START = new Setup(List.of(), List.of(), List.of(), Color.BLACK);

    private SgfWriter() {}

    /** Every game of a file, with the reader's repairs applied. */
    public static SgfText write(RecordFile file) {
        SgfText out = new SgfText();
        for (int number = 1; number <= file.gameCount(); number++) {
            GameChoice choice = GameChoice.mainLine(number);
            if (file instanceof SgfFile sgf) {
                new GameWriter(sgf, choice, Amendments.NONE, out).write();
            } else {
                out.append(write(file.game(choice), Amendments.NONE));
            }
        }
        return out;
    }

    /**
     * One game with all its variations. The line that it was read along becomes the main line. A game that came as SGF is
     * rewritten from its text, since the clean file keeps even the properties that mean nothing to us.
     */
    public static SgfText write(GameRecord game, Amendments amendments) {
        SgfText out = new SgfText();
        GameRecord.Origin origin = game.origin();
        if (origin != null && origin.file() instanceof SgfFile sgf) {
            new GameWriter(sgf, origin.choice(), amendments, out).write();
        } else {
            new GameWriter(
                            SgfFile.read(draft(game, amendments.settings().resignations() != null), UNLIMITED),
                            GameChoice.mainLine(1),
                            amendments.keeping(game.info().doubts()),
                            out)
                    .write();
        }
        return out;
    }

    private static String draft(GameRecord game, boolean namesTurn) {
        BoardSize size = requireNonNullElse(game.info().size(), BoardSize.STANDARD);
        StringBuilder draft =
                new StringBuilder("(;AP[" + Dialect.OWN_APPLICATION + "]SZ[" + Sizes.spelling(size) + "]");
        append(draft, GuessProperty.NAME, GuessProperty.valueOf(game.decoding()));
        appendInfo(draft, game.info());
        Map<Integer, List<String>> damage = DamageProperty.valuesOf(game);
        for (int index = 0; index < game.line().length(); index++) {
            int node = game.line().node(index);
            Setup setup = game.tree().setup(node);
            Move move = game.tree().move(node);
            draft.append(index == 0 ? "" : ";");
            if (setup != null && (namesTurn || !setup.equals(PLAIN_START))) {
                appendSetup(draft, setup, size);
            }
            if (move != null) {
                append(draft, String.valueOf(move.color().letter()), spelling(move.point(), size));
            }
            appendAnnotation(draft, game.tree().annotation(node));
            for (String value : damage.getOrDefault(node, List.of())) {
                draft.append(DamageProperty.NAME + "[").append(value).append(']');
            }
        }
        return draft.append(')').toString();
    }

    /** The letters of a move. A point off the board may have no letters, or those of a pass. Then we write ZZ, which is off the board too. */
    private static String spelling(@Nullable Point point, BoardSize size) {
        if (point == null) {
            return "";
        }
        String name = BoardSize.LARGEST.contains(point) ? Coordinates.SGF.format(point, size) : "";
        if (size.contains(point) || !(name.isEmpty() || name.equalsIgnoreCase("tt"))) {
            return name;
        }
        return size.equals(BoardSize.LARGEST) ? "?" : "ZZ";
    }

    private static void appendInfo(StringBuilder draft, RecordInfo info) {
        append(draft, "HA", info.handicap() > 0 ? info.handicap() : null);
        append(draft, "RU", info.variant() == null ? null : NamedRules.spelling(info.variant()));
        append(draft, "KM", info.komi());
        append(draft, "RE", info.result());
        for (InfoField field : InfoField.values()) {
            append(draft, field.property(), info.details().get(field));
        }
    }

    private static void appendAnnotation(StringBuilder draft, Annotation annotation) {
        for (Color player : Color.values()) {
            Clock clock = annotation.clock(player);
            if (clock != null) {
                append(draft, Property.timeLeftOf(player).name(), clock.seconds());
                append(draft, Property.periodsLeftOf(player).name(), clock.periodsLeft());
            }
        }
        append(draft, "C", annotation.comment());
    }

    private static void append(StringBuilder draft, String name, @Nullable Object value) {
        if (value != null) {
            draft.append(name)
                    .append('[')
                    .append(CleanNode.escape(value.toString()))
                    .append(']');
        }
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
