package org.goreferee.life.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Count;
import org.goreferee.Group;
import org.goreferee.Hint;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.goreferee.board.ChainBoard;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each diagram is the top left corner of an otherwise empty 13x13 board, and the group under test is the one with the stone
 * {@code #}, which is black. Points are named as on that board, so the top row is 13.
 */
class GroupReaderTest {
    private static final BoardSize SIZE = BoardSize.square(13);

    private static final String STRAIGHT_THREE = """
            . . . X O
            X # X X O
            O O O O O""";

    private static final String SEVEN_ON_THE_SECOND_LINE = """
            . . . . . . . . . . .
            . O # X X X X X X O .
            . O O O O O O O O O .""";

    @Test
    void aStraightThreeHangsOnItsMiddle() {
        Group group = groupIn(STRAIGHT_THREE);

        assertThat(summary(group)).isEqualTo("critical: B13 kills, B13 saves");
        assertThat(group.reason()).isEqualTo(Group.Reason.HANGS_ON_ONE_MOVE);
        assertThat(names(group.eyes())).isEqualTo("B13");
    }

    @Test
    void theVitalPointComesBeforeOtherMovesThatLive() {
        Group group = groupIn("""
                O X . . . X O
                O X . . X X O
                O X # X X O O
                O O O O O O .""");

        assertThat(summary(group)).isEqualTo("critical: D13 kills, D13 saves");
        assertThat(group.defence()).hasSizeGreaterThan(1);
    }

    @Test
    void onTheSecondLineSixDieSevenHangOnAMoveAndEightLive() {
        assertThat(summary(groupIn("""
                . . . . . . . . . .
                . O # X X X X X O .
                . O O O O O O O O ."""))).isEqualTo("dead");
        assertThat(groupIn(SEVEN_ON_THE_SECOND_LINE).status()).isEqualTo(Group.Status.CRITICAL);
        assertThat(summary(groupIn("""
                . . . . . . . . . . . .
                . O # X X X X X X X O .
                . O O O O O O O O O O ."""))).isEqualTo("alive");
    }

    @Test
    void theLGroupIsDead() {
        assertThat(summary(groupIn("""
                . . . . .
                . . X O .
                . X # O .
                . O O O .
                . O . . ."""))).isEqualTo("dead");
    }

    @Test
    void aRectangularSixInTheCornerWithOneOutsideLibertyIsAKo() {
        assertThat(summary(groupIn("""
                . . . X O
                . . . X O
                X # X X O
                O O . O O
                . O O O ."""))).matches("critical: B13 kills, .* saves, ko");
    }

    @Test
    void theBentFourInTheCornerIsDead() {
        assertThat(summary(groupIn("""
                O O . X O
                O X X X O
                . X # O O
                X X O O .
                O O O . ."""))).isEqualTo("dead");
    }

    @Test
    void threeStonesInsideAStraightFiveMakeASeki() {
        List<Group> groups = groupsIn(position("""
                O X . O O O . X O
                O X # X X X X X O
                O O O O O O O O O"""));

        assertThat(groups.stream().filter(group -> group.status() == Group.Status.SEKI))
                .extracting(Group::color)
                .containsExactly(Color.BLACK, Color.WHITE);
    }

    @Test
    void aFalseEyeIsNotListed() {
        Group group = groupIn("""
                . X . X O
                X # X O O
                O O O O .""");

        assertThat(summary(group)).isEqualTo("dead");
        assertThat(names(group.eyes())).isEqualTo("A13");
    }

    @Test
    void aGroupWithAGapInItsWallMayConnect() {
        assertThat(summary(groupIn("""
                . X X O . .
                X X # O . .
                O O X O . .
                . O . O . .
                . O X O . .
                . O X . . .
                . O X X X X
                . O . . . ."""))).isEqualTo("critical: C10 kills, C10 saves");
    }

    @Test
    void playingAKeyPointSettlesTheGroup() {
        Position position = position(SEVEN_ON_THE_SECOND_LINE);
        Group group = groupIn(SEVEN_ON_THE_SECOND_LINE);
        Point stone = group.stones().get(0);

        assertThat(group.attack())
                .isNotEmpty()
                .allSatisfy(move -> assertThat(summary(groupAt(stone, with(position, move, Color.WHITE))))
                        .isEqualTo("dead"));
        assertThat(group.defence())
                .isNotEmpty()
                .allSatisfy(move -> assertThat(summary(groupAt(stone, with(position, move, Color.BLACK))))
                        .isEqualTo("alive"));
    }

    @Test
    void aWallInTheOpenIsNotReadAndSaysSo() {
        Group wall = groupAt(Point.of(4, 0), position(STRAIGHT_THREE));

        assertThat(wall.readOut()).isFalse();
        assertThat(wall.attack()).isEmpty();
    }

    @Test
    void theAnswerDoesNotDependOnTheCornerOrTheColours() {
        Position position = position(SEVEN_ON_THE_SECOND_LINE);
        UnaryOperator<Point> turn = point -> Point.of(12 - point.row(), 12 - point.column());
        Position turned = Position.of(SIZE, point -> {
            Color color = position.at(turn.apply(point));
            return color == null ? null : color.opponent();
        });
        Group group = groupIn(SEVEN_ON_THE_SECOND_LINE);
        Group image = groupAt(turn.apply(group.stones().get(0)), turned);

        assertThat(image.attack()).isEqualTo(group.attack().stream().map(turn).toList());
        assertThat(image.defence()).isEqualTo(group.defence().stream().map(turn).toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void everyStoneIsInOneGroupAndACriticalGroupIsAmongTheDoubts(int seed) {
        Random random = new Random(seed);
        ChainBoard board = new ChainBoard(new BoardSize(3 + seed, 7));
        for (int move = 0; move < 4 * (3 + seed); move++) {
            int point = board.grid().index(random.nextInt(3 + seed), random.nextInt(7));
            if (board.at(point) == ChainBoard.EMPTY) {
                board.play(point, ChainBoard.BLACK + move % 2);
            }
        }
        Position position = board.position();
        List<Point> doubted = score(position).doubts().stream()
                .flatMap(doubt -> doubt.points().stream())
                .toList();

        List<Group> groups = groupsIn(position);

        for (Color color : Color.values()) {
            assertThat(groups.stream()
                            .filter(group -> group.color() == color)
                            .flatMap(group -> group.stones().stream()))
                    .containsExactlyInAnyOrderElementsOf(position.stones(color));
        }
        assertThat(groups)
                .filteredOn(group -> group.status() == Group.Status.CRITICAL)
                .allSatisfy(group -> {
                    assertThat(doubted).containsAll(group.stones());
                    assertThat(group.attack()).isNotEmpty().allMatch(point -> position.at(point) == null);
                    assertThat(group.defence()).isNotEmpty().allMatch(point -> position.at(point) == null);
                });
    }

    @Test
    void hintsNameTheVitalPointToEitherPlayerIfItIsLegal() {
        List<Group> groups = groupsIn(position(STRAIGHT_THREE));
        List<Point> stones = groupIn(STRAIGHT_THREE).stones();
        Point vital = Point.of(1, 0);
        List<Hint> atari = List.of(new Hint(Hint.Tactic.ATARI, vital, stones));

        assertThat(GroupHints.addTo(List.of(), groups, Color.BLACK, point -> true))
                .containsExactly(new Hint(Hint.Tactic.SAVE_GROUP, vital, stones));
        assertThat(GroupHints.addTo(atari, groups, Color.WHITE, point -> true))
                .containsExactly(new Hint(Hint.Tactic.KILL_GROUP, vital, stones));
        assertThat(GroupHints.addTo(List.of(), groups, Color.WHITE, point -> false))
                .isEmpty();
    }

    private static Group groupIn(String diagram) {
        List<String> rows = rows(diagram);
        int row = IntStream.range(0, rows.size())
                .filter(number -> rows.get(number).contains("#"))
                .findFirst()
                .orElseThrow();
        return groupAt(Point.of(rows.get(row).indexOf('#'), row), position(diagram));
    }

    private static Group groupAt(Point stone, Position position) {
        return groupsIn(position).stream()
                .filter(group -> group.stones().contains(stone))
                .findFirst()
                .orElseThrow();
    }

    private static List<Group> groupsIn(Position position) {
        Score score = score(position);
        return GroupReader.read(position, score.groups(), score.doubts());
    }

    private static Score score(Position position) {
        FinalPosition end = new FinalPosition(
                position,
                Color.BLACK,
                Position.Prisoners.NONE,
                Variant.JAPANESE.rules(),
                Quarters.ZERO,
                0,
                false,
                null);
        return Scorer.score(end, null, Count.Teire.ALL);
    }

    private static Position position(String diagram) {
        Position corner = Position.parse(rows(diagram.replace('#', 'X')));
        return Position.of(SIZE, corner::at);
    }

    private static Position with(Position position, Point move, Color color) {
        return Position.of(SIZE, point -> point.equals(move) ? color : position.at(point));
    }

    private static List<String> rows(String diagram) {
        return diagram.lines().map(row -> row.replace(" ", "")).toList();
    }

    private static String summary(Group group) {
        String keys = group.attack().isEmpty()
                ? ""
                : ": " + names(group.attack().subList(0, 1)) + " kills, "
                        + names(group.defence().subList(0, 1)) + " saves";
        return group.status().id() + keys + (group.ko() ? ", ko" : "") + (group.readOut() ? "" : ", not read out");
    }

    private static String names(List<Point> points) {
        return points.stream().map(point -> Coordinates.GTP.format(point, SIZE)).collect(Collectors.joining(" "));
    }
}
