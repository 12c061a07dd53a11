package org.goreferee.referee;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.GameInfo;
import org.goreferee.GameResult;
import org.goreferee.Move;
import org.goreferee.Node.Annotation;
import org.goreferee.Point;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Step.Setup;
import org.goreferee.Variant.Placement;
import org.goreferee.record.Annotations;
import org.goreferee.record.GameRecord;
import org.goreferee.record.GameTree;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.rules.Handicap;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/** Makes the record of a move list: its starting position, and the colour of each move. */
public final class MoveListReader {
    private final MoveList list;
    private final GameInfo given;
    private final int handicap;
    private final int freeHandicap;
    private final List<Move> moves = new ArrayList<>();
    private final List<GameRecord.Resignation> resignations = new ArrayList<>();
    private final Map<Integer, Annotation> notes = new HashMap<>();

    /** @param chosenHandicap replaces the list's own */
    public MoveListReader(MoveList list, @Nullable Integer chosenHandicap) {
        this.list = list;
        given = list.info();
        handicap = Objects.requireNonNullElse(chosenHandicap, given.handicap());
        freeHandicap = needsHandicapStones() && list.placement() == Placement.FREE ? handicap : 0;
    }

    public GameRecord read() {
        Color toPlay = firstPlayer();
        Setup setup = setup(toPlay);
        for (MoveList.Turn turn : list.turns()) {
            toPlay = take(turn, toPlay);
        }
        requireSameResult();
        StoredSettings settings = new StoredSettings(Switches.NONE, list.prisoners(), null, null, null);
        RecordInfo info = new RecordInfo(
                list.size(), given.variant(), given.komi(), handicap, given.result(), settings, given.details());
        return MoveRecords.of(
                info, GameTree.ofMoves(setup, moves, index -> index + 1, notes), freeHandicap, resignations);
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
        return handicap >= 2 && list.setup().black().isEmpty();
    }

    private Color firstPlayer() {
        if (freeHandicap > 0 && list.setup().toPlay() == Color.WHITE) {
            throw new InvalidOption(
                    "firstPlayer",
                    "With free placement the first moves are Black's handicap stones. Leave firstPlayer out.");
        }
        return Objects.requireNonNullElse(
                list.setup().toPlay(), handicap >= 2 && freeHandicap == 0 ? Color.WHITE : Color.BLACK);
    }

    private Setup setup(Color toPlay) {
        Set<Point> black = new LinkedHashSet<>(fixedStones());
        black.addAll(requireOnBoard(list.setup().black(), "setup.black"));
        List<Point> white = requireOnBoard(list.setup().white(), "setup.white");
        for (int index = 0; index < white.size(); index++) {
            if (black.contains(white.get(index))) {
                throw new InvalidOption(
                        "setup.white." + index,
                        name(white.get(index)) + " already holds a black stone, from setup.black or the handicap.");
            }
        }
        return new Setup(List.copyOf(black), white.stream().distinct().toList(), List.of(), toPlay);
    }

    private List<Point> requireOnBoard(List<Point> stones, String option) {
        for (int index = 0; index < stones.size(); index++) {
            if (!list.size().contains(stones.get(index))) {
                throw new InvalidOption(option + "." + index, stones.get(index) + " is off the board.");
            }
        }
        return stones;
    }

    private String name(Point point) {
        return '"' + Coordinates.GTP.format(point, list.size()) + '"';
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
    private Color take(MoveList.Turn turn, Color due) {
        Color color = Objects.requireNonNullElse(turn.color(), due);
        if (turn.resigns()) {
            resignations.add(new GameRecord.Resignation(moves.size() + 1, color));
            return due;
        }
        Point point = turn.point();
        moves.add(point == null ? Move.pass(color) : Move.stone(color, point));
        if (turn.comment() != null || turn.clock() != null) {
            notes.put(moves.size(), Annotations.ofMove(color, turn.comment(), turn.clock()));
        }
        return moves.size() < freeHandicap ? Color.BLACK : color.opponent();
    }
}
