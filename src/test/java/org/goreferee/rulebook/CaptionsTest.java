package org.goreferee.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.Color.BLACK;
import static org.goreferee.Color.WHITE;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Hint;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position.Chain;
import org.goreferee.Position.Prisoners;
import org.goreferee.Variant;
import org.goreferee.Variant.Counting;
import org.goreferee.Violation;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Chains;
import org.goreferee.diagram.Diagram;
import org.goreferee.diagram.Mark;
import org.goreferee.rules.Hints;
import org.goreferee.rules.LiveGame;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example is replayed under every variant that shows it, and what its caption says must be true. */
class CaptionsTest {
    private Example example;
    private Variant variant;
    private PlayedExample played;
    private LiveGame replay;
    private Diagram diagram;

    static Stream<Arguments> everyUse() {
        return Stream.of(Variant.values())
                .flatMap(variant -> Syllabus.of(variant).stream()
                        .flatMap(lesson -> lesson.examples().stream())
                        .map(example -> Arguments.of(example, variant)));
    }

    @Test
    void everyExampleIsShownSomewhere() {
        assertThat(everyUse().map(use -> use.get()[0]).distinct())
                .containsExactlyInAnyOrder((Object[]) Example.values());
    }

    @ParameterizedTest
    @MethodSource("everyUse")
    void theCaptionIsTrue(Example example, Variant variant) {
        this.example = example;
        this.variant = variant;
        played = new PlayedExample(example, variant);
        replay = played.replay();
        diagram = played.diagram();

        assertThat(Chains.all(ChainBoard.of(example.script().start())))
                .allMatch(chain -> !chain.liberties().isEmpty());
        claim().run();
    }

    /** The switch has no default, so a new example does not compile without its claim. */
    private Runnable claim() {
        return switch (example) {
            case EMPTY_BOARD -> () -> assertThat(replay.legalMoves()).hasSize(81);
            case FIRST_MOVES -> () -> assertThat(colorsAt("1", "2", "3")).containsExactly(BLACK, WHITE, BLACK);
            case LIBERTIES -> () -> assertThat(libertyCounts()).containsExactly(2, 4, 3);
            case CHAIN -> this::threeStonesShareSevenLiberties;
            case DIAGONAL -> this::twoChainsBecomeOne;
            case CAPTURE_BEFORE -> () -> whiteHasOnlyTheLibertyA(1);
            case CAPTURE_AFTER -> () -> lastMoveCaptured("1", BLACK, 1);
            case CHAIN_CAPTURE_BEFORE -> () -> whiteHasOnlyTheLibertyA(3);
            case CHAIN_CAPTURE_AFTER -> () -> lastMoveCaptured("1", BLACK, 3);
            case ATARI -> this::blackOneGivesAtari;
            case ESCAPE -> this::whiteTwoHasThreeLiberties;
            case LONE_SUICIDE, CHAIN_SUICIDE_FORBIDDEN -> () -> refused(WHITE, "a", Code.SUICIDE);
            case CHAIN_SUICIDE_ALLOWED -> this::threeWhiteStonesLeave;
            case CAPTURE_FIRST_BEFORE -> this::onlyTheCaptureMakesItLegal;
            case CAPTURE_FIRST_AFTER -> this::whiteOneGainsALiberty;
            case TIP_CAPTURE -> () -> bestHintIsA(Hint.Tactic.CAPTURE);
            case TIP_ESCAPE -> () -> bestHintIsA(Hint.Tactic.ESCAPE);
            case KO_BEFORE -> () -> assertThat(play(BLACK, "a")).containsExactlyElementsOf(marked());
            case KO_TAKEN -> this::retakingWouldRestoreTheStart;
            case KO_THREAT -> this::theKoStaysOpen;
            case KO_RETAKEN -> this::blackMustWaitInTurn;
            case CYCLE -> () -> assertThat(play(WHITE, "a")).hasSize(2).contains(at("1"));
            case CYCLE_SIMPLE, CYCLE_SITUATIONAL -> this::theStartReturnsWithWhiteToPlay;
            case CYCLE_POSITIONAL ->
                () -> assertThat(refused(BLACK, "a", Code.SUPERKO).repeatsMove())
                        .isZero();
            case TERRITORY -> () -> sizesAre(List.of(15), List.of(16));
            case TWO_EYES -> this::whiteMayFillNeitherEye;
            case ONE_EYE ->
                () -> assertThat(play(WHITE, "a"))
                        .isEqualTo(example.script().start().stones(BLACK));
            case GROUP -> this::twoChainsShareTwoEyes;
            case FALSE_EYE -> this::theFalseEyeFallsAndThenTheRest;
            case DEAD_STONE -> this::theRefereeFindsTheMarkedStoneDead;
            case UNLIFTED_STONE -> () -> sizesAre(List.of(), List.of(16));
            case SEKI -> this::whoeverStartsIsCaptured;
            case FOUR_STONES -> () -> assertThat(colorsAt("1")).containsExactly(handicapOf(4, 9));
            case NINE_STONES -> () -> assertThat(replay.toPlay()).isEqualTo(handicapOf(9, 19));
            case COUNTED_GAME -> this::theGameIsFinishedAndWhiteWins;
            case GAME_WITH_DEAD_STONES -> this::theRefereeFindsTheSameDeadStones;
        };
    }

    private void threeStonesShareSevenLiberties() {
        assertThat(replay.chains())
                .singleElement()
                .satisfies(chain -> assertThat(chain.stones()).hasSize(3));
        assertThat(diagram.points(Mark.LIBERTY)).hasSize(7);
    }

    private void twoChainsBecomeOne() {
        assertThat(replay.chains()).hasSize(2);
        play(BLACK, "a");
        assertThat(replay.chains()).hasSize(1);
    }

    private void whiteHasOnlyTheLibertyA(int stones) {
        Chain white = chainAt(replay.position().stones(WHITE).get(0));
        assertThat(white.stones()).hasSize(stones);
        assertThat(white.liberties()).containsExactly(at("a"));
    }

    private void lastMoveCaptured(String number, Color by, int stones) {
        assertThat(replay.lastCapture().point()).isEqualTo(at(number));
        assertThat(replay.lastCapture().by()).isEqualTo(by);
        assertThat(replay.lastCapture().stones()).hasSize(stones);
    }

    private void blackOneGivesAtari() {
        assertThat(colorsAt("1")).containsExactly(BLACK);
        assertThat(stonesInAtari()).containsExactlyElementsOf(marked());
        assertThat(diagram.points(Mark.LIBERTY)).hasSize(1);
    }

    private void whiteTwoHasThreeLiberties() {
        assertThat(chainAt(at("2")).stones()).isEqualTo(replay.position().stones(WHITE));
        assertThat(chainAt(at("2")).liberties()).hasSize(3).containsExactlyElementsOf(diagram.points(Mark.LIBERTY));
    }

    private void threeWhiteStonesLeave() {
        assertThat(play(WHITE, "a")).hasSize(3);
        assertThat(replay.position().stones(WHITE)).isEmpty();
    }

    private void onlyTheCaptureMakesItLegal() {
        assertThat(stonesInAtari()).containsExactlyElementsOf(marked());
        assertThat(play(WHITE, "a")).containsExactlyElementsOf(marked());
        assertThat(chainAt(at("a")).liberties()).isSubsetOf(marked());
    }

    private void whiteOneGainsALiberty() {
        lastMoveCaptured("1", WHITE, 2);
        assertThat(chainAt(at("1")).liberties()).hasSize(1);
    }

    private void bestHintIsA(Hint.Tactic code) {
        assertThat(replay.toPlay()).isEqualTo(BLACK);
        assertThat(stonesInAtari()).containsExactlyElementsOf(marked());
        assertThat(Hints.of(replay).get(0))
                .extracting(Hint::tactic, Hint::point)
                .containsExactly(code, at("a"));
    }

    private void retakingWouldRestoreTheStart() {
        lastMoveCaptured("1", BLACK, 1);
        assertThat(refused(WHITE, "a", Code.KO).repeatsMove()).isZero();
    }

    private void theKoStaysOpen() {
        assertThat(colorsAt("2", "3")).containsExactly(WHITE, BLACK);
        assertThat(play(WHITE, "a")).hasSize(1);
    }

    private void blackMustWaitInTurn() {
        lastMoveCaptured("4", WHITE, 1);
        Move retake = Move.stone(BLACK, replay.lastCapture().stones().get(0));
        assertThat(replay.examine(retake).code()).isEqualTo(Code.KO);
    }

    private void theStartReturnsWithWhiteToPlay() {
        assertThat(play(BLACK, "a")).containsExactly(at("2"));
        assertThat(replay.position()).isEqualTo(example.script().start());
        assertThat(replay.toPlay()).isEqualTo(example.script().first().opponent());
    }

    private void whiteMayFillNeitherEye() {
        assertThat(chainAt(replay.position().stones(BLACK).get(0)).liberties()).containsExactly(at("a"), at("b"));
        refused(WHITE, "a", Code.SUICIDE);
        refused(WHITE, "b", Code.SUICIDE);
    }

    private void twoChainsShareTwoEyes() {
        assertThat(replay.chains())
                .filteredOn(chain -> chain.color() == BLACK)
                .hasSize(2)
                .allSatisfy(chain -> assertThat(chain.liberties()).containsExactlyInAnyOrder(at("a"), at("b")));
        refused(WHITE, "a", Code.SUICIDE);
        refused(WHITE, "b", Code.SUICIDE);
    }

    private void theFalseEyeFallsAndThenTheRest() {
        Score japanese = Scorer.score(
                FinalPosition.of(new PlayedExample(example, Variant.JAPANESE).replay(), variant.komi(), 0),
                null,
                Teire.ALL);
        assertThat(japanese.deadStones()).isEqualTo(replay.position().stones(BLACK));
        refused(WHITE, "b", Code.SUICIDE);
        assertThat(play(WHITE, "a")).containsExactlyElementsOf(marked());
        assertThat(stonesInAtari()).containsAll(replay.position().stones(BLACK));
    }

    private void theRefereeFindsTheSameDeadStones() {
        Score score = unaidedScore();
        assertThat(score.settled()).isTrue();
        assertThat(score.deadStones()).containsExactlyElementsOf(marked());
        assertThat(marked()).map(replay.position()::at).containsExactly(WHITE, WHITE, BLACK);
        assertThat(replay.prisoners()).isEqualTo(new Prisoners(3, 5));
        assertThat(replay.position().stones(BLACK).size() + 5)
                .isEqualTo(replay.position().stones(WHITE).size() + 3);
        assertThat(score.winner()).isEqualTo(WHITE);
        assertThat(score.result()).isEqualTo(played.score().result());
    }

    private void theRefereeFindsTheMarkedStoneDead() {
        assertThat(unaidedScore().deadStones()).hasSize(1).containsExactlyElementsOf(diagram.points(Mark.DEAD));
        sizesAre(List.of(15), List.of(16));
    }

    private void whoeverStartsIsCaptured() {
        assertThat(unaidedScore().deadStones()).isEmpty();
        assertThat(unaidedScore().neutral()).containsExactly(at("a"), at("b"));
        LiveGame.Checkpoint start = replay.mark();
        for (Color starter : Color.values()) {
            for (List<String> order : List.of(List.of("a", "b"), List.of("b", "a"))) {
                replay.rollBack(start);
                replay.play(Move.stone(starter, at(order.get(0))));
                assertThat(play(starter.opponent(), order.get(1)))
                        .contains(at(order.get(0)))
                        .containsAnyElementsOf(marked());
            }
        }
    }

    /** Checks the stones, and gives the colour that moves first in a handicap game. */
    private Color handicapOf(int stones, int side) {
        assertThat(replay.size()).isEqualTo(BoardSize.square(side));
        assertThat(replay.position().stones(BLACK)).hasSize(stones);
        return WHITE;
    }

    private void theGameIsFinishedAndWhiteWins() {
        sizesAre(List.of(8, 10), List.of(10, 7));
        Score score = unaidedScore();
        assertThat(score.settled()).isTrue();
        assertThat(score.deadStones()).isEmpty();
        assertThat(score.neutral()).isEmpty();
        assertThat(replay.position().stones(BLACK))
                .hasSameSizeAs(replay.position().stones(WHITE));
        assertThat(score.black().stones()).isEqualTo(variant.counting() == Counting.AREA ? 23 : 0);
        assertThat(score.winner()).isEqualTo(WHITE);
        assertThat(score.result()).isEqualTo(played.score().result());
    }

    private void sizesAre(List<Integer> black, List<Integer> white) {
        Score score = unaidedScore();
        assertThat(labelsOn(score.blackTerritory())).isEqualTo(black);
        assertThat(labelsOn(score.whiteTerritory())).isEqualTo(white);
        assertThat(score.blackTerritory()).hasSize(black.stream().reduce(0, Integer::sum));
        assertThat(score.whiteTerritory()).hasSize(white.stream().reduce(0, Integer::sum));
    }

    private List<Integer> labelsOn(Collection<Point> territory) {
        return diagram.labels().entrySet().stream()
                .filter(label -> territory.contains(label.getKey()))
                .map(label -> Integer.valueOf(label.getValue()))
                .toList();
    }

    private Score unaidedScore() {
        return Scorer.score(FinalPosition.of(replay, variant.komi(), 0), null, Teire.ALL);
    }

    /** Plays a move that must be legal, and gives the stones that it takes off. */
    private List<Point> play(Color color, String label) {
        Move move = Move.stone(color, at(label));
        assertThat(replay.examine(move)).isNull();
        replay.play(move);
        return replay.lastCapture() == null ? List.of() : replay.lastCapture().stones();
    }

    private Violation refused(Color color, String label, Code code) {
        Violation violation = replay.examine(Move.stone(color, at(label)));
        assertThat(violation).isNotNull().extracting(Violation::code).isEqualTo(code);
        return violation;
    }

    private Point at(String label) {
        return diagram.labels().entrySet().stream()
                .filter(entry -> entry.getValue().equals(label))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow();
    }

    private List<Color> colorsAt(String... labels) {
        return Stream.of(labels).map(label -> replay.position().at(at(label))).toList();
    }

    private Set<Point> marked() {
        assertThat(diagram.points(Mark.TRIANGLE)).isNotEmpty();
        return diagram.points(Mark.TRIANGLE);
    }

    private List<Integer> libertyCounts() {
        return replay.chains().stream().map(chain -> chain.liberties().size()).toList();
    }

    private List<Point> stonesInAtari() {
        return replay.chainsInAtari().stream()
                .flatMap(chain -> chain.stones().stream())
                .sorted()
                .toList();
    }

    private Chain chainAt(Point stone) {
        return replay.chains().stream()
                .filter(chain -> chain.stones().contains(stone))
                .findFirst()
                .orElseThrow();
    }
}
