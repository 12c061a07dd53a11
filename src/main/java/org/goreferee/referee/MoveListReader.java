package org.goreferee.referee;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.GameResult;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Step.Setup;
import org.goreferee.Variant.Placement;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.record.GameRecord;
import org.goreferee.record.GameTree;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.Variation;
import org.goreferee.rules.Handicap;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/** The reader of move lists: its starting position, and the colour of each move. */
final class MoveListReader {
    private final MoveList list;

    private final PointNames points;
    private final RecordInfo given;
    private final int handicap;
    private final int freeHandicap;
    private final List<Move> moves = new ArrayList<>();
    private final List<GameRecord.Resignation> resignations = new ArrayList<>();

    MoveListReader(MoveList list, ReplayOptions options) {
        this.list = list;

        points = new PointNames(options.coordinates(), list.size());
        given = Objects.requireNonNullElse(
                list.info(), new RecordInfo(list.size(), null, null, 0, null, StoredSettings.NONE, Map.of()));
        handicap = Objects.requireNonNullElse(options.rules().handicap(), given.handicap());
        freeHandicap = needsHandicapStones() && list.placement() == Placement.FREE ? handicap : 0;
    }

    GameRecord read(int maxMoves) {
        Color toPlay = firstPlayer();
        Setup setup = setup(toPlay);
        for (int index = 0; index < list.moves().size(); index++) {
            toPlay = readMove(index, toPlay);
            if (moves.size() > maxMoves) {
                throw new LimitExceeded(Limit.LINE_MOVES, maxMoves);
            }
        }
        StoredSettings settings = new StoredSettings(Switches.NONE, list.prisoners(), null, null, null);
        RecordInfo info = new RecordInfo(
                list.size(), given.variant(), given.komi(), handicap, given.result(), settings, given.details());
        requireSameResult();
        GameTree tree = GameTree.ofMoves(setup, moves, index -> index + 1);
        return new GameRecord(
                info,
                tree,
                new Variation(tree.shape(), List.of()),
                freeHandicap,
                resignations,
                Map.of(),
                null,
                FindingList.NONE,
                null);
    }

    private void requireSameResult() {
        if (given.result() != null
                && !resignations.isEmpty()
                && !given.result()
                        .equals(GameResult.win(resignations.get(0).color().opponent(), GameResult.Kind.RESIGNATION))) {
            throw new InvalidOption(
                    "info.result",
                    "result is " + given.result() + ", but "
                            + resignations.get(0).color().id() + " resigns in the moves. Leave one of them out.");
        }
    }

    private boolean needsHandicapStones() {
        return handicap >= 2 && list.setupBlack().isEmpty();
    }

    private Color firstPlayer() {
        if (freeHandicap > 0 && list.firstPlayer() == Color.WHITE) {
            throw new InvalidOption(
                    "firstPlayer",
                    "With free placement the first moves are Black's handicap stones. Leave firstPlayer out.");
        }
        return Objects.requireNonNullElse(
                list.firstPlayer(), handicap >= 2 && freeHandicap == 0 ? Color.WHITE : Color.BLACK);
    }

    private Setup setup(Color toPlay) {
        Set<Point> black = new LinkedHashSet<>(fixedStones());
        for (int index = 0; index < list.setupBlack().size(); index++) {
            black.add(points.onBoard(list.setupBlack(), index, "setup.black"));
        }
        Set<Point> white = new LinkedHashSet<>();
        for (int index = 0; index < list.setupWhite().size(); index++) {
            Point point = points.onBoard(list.setupWhite(), index, "setup.white");
            if (black.contains(point)) {
                throw new InvalidOption(
                        "setup.white." + index,
                        Excerpt.quoted(list.setupWhite().get(index))
                                + " already holds a black stone, from setup.black or the handicap.");
            }
            white.add(point);
        }
        return new Setup(List.copyOf(black), List.copyOf(white), List.of(), toPlay);
    }

    private List<Point> fixedStones() {
        BoardSize size = list.size();
        if (handicap >= size.area()) {
            throw new InvalidOption("handicap", "handicap must be less than the board's " + size.area() + " points.");
        }
        if (!needsHandicapStones() || freeHandicap > 0) {
            return List.of();
        }
        if (handicap > Handicap.maxFixed(size)) {
            throw new InvalidOption(
                    "handicap",
                    "A " + size.width() + "x" + size.height() + " board has " + Handicap.maxFixed(size)
                            + " fixed handicap points. For " + handicap
                            + " stones, list them in setup.black or set placement to free.");
        }
        return Handicap.fixedPoints(size, handicap);
    }

    /** Returns who is due next. */
    private Color readMove(int index, Color due) {
        String text = list.moves().get(index).strip();
        int space = text.indexOf(' ');
        Color color = space < 0 ? due : color(text.substring(0, space));
        String action = text.substring(space + 1).strip();
        Point point = points.parse(action);
        if (color != null && "resign".equalsIgnoreCase(action)) {
            resignations.add(new GameRecord.Resignation(moves.size() + 1, color));
            return due;
        }
        if (color == null || (point == null && !"pass".equalsIgnoreCase(action))) {
            throw new InvalidOption(
                    "moves." + index,
                    Excerpt.quoted(text) + " is no move. Write pass, resign or " + points.example()
                            + ", with an optional colour in front as in W D4.");
        }
        moves.add(point == null ? Move.pass(color) : Move.stone(color, point));
        return moves.size() < freeHandicap ? Color.BLACK : color.opponent();
    }

    private static @Nullable Color color(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "b", "black" -> Color.BLACK;
            case "w", "white" -> Color.WHITE;
            default -> null;
        };
    }
}
