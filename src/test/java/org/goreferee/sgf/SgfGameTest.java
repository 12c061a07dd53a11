package org.goreferee.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.Diagnostic.Place;
import org.goreferee.Game;
import org.goreferee.GameInfo;
import org.goreferee.GameResult;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.KoRule;
import org.goreferee.Rules.Suicide;
import org.goreferee.Rules.Tax;
import org.goreferee.Step;
import org.goreferee.Step.Setup;
import org.goreferee.Variant;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.NoSuchLineException;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.TerritoryMarks;
import org.goreferee.rules.Switches;
import org.junit.jupiter.api.Test;

/** One line of one game: reading it, and writing it back with what a request added. */
class SgfGameTest {

    private static final String FORKED = "(;;B[aa](;W[bb]C[main])(;W[cc](;B[dd])(;B[ee];W[ff])))";
    private static final Point AA = Point.of(0, 0);
    private static final Point BB = Point.of(1, 1);

    private static GameRecord game(String sgf, Integer... path) {
        return SgfFile.read(sgf, ReadLimits.DEFAULT).game(new GameChoice(1, List.of(path), null));
    }

    private static TerritoryMarks marks(GameRecord game, Integer untilMove) {
        return game.marksAt(game.nodeReached(untilMove));
    }

    private static Place placeOfMove(GameRecord game, int move) {
        return game.placeOf(game.tree().offsetOfMove(game.line().node(move)));
    }

    private static String written(GameRecord game, Amendments amendments) {
        return SgfWriter.write(game, amendments).toString();
    }

    @Test
    void aPathChoosesAtEachFork() {
        assertThat(game(FORKED).moveCount()).isEqualTo(2);
        assertThat(game(FORKED, 2).steps()).endsWith(Move.stone(Color.BLACK, Point.of(3, 3)));
        assertThat(placeOfMove(game(FORKED, 2, 2), 4)).isEqualTo(new Place(1, 47));
        assertThat(game(FORKED, 1).line().isMain()).isTrue();
        assertThat(game(FORKED, 2).line().isMain()).isFalse();
        assertThatThrownBy(() -> game(FORKED, 3)).hasMessage("Fork 1 has the children 1 to 2, not 3.");
        assertThatThrownBy(() -> game(FORKED, 1, 2)).isInstanceOf(NoSuchLineException.class);
    }

    /** A move's marks may straddle two words of bits, so a run must work at any length and offset. */
    @Test
    void everyMoveOfARunIsWrittenBack() {
        StringBuilder moves = new StringBuilder();
        for (int move = 0; move < 35; move++) {
            moves.append(String.format(";%c[%c%c]", "BW".charAt(move % 2), 'a' + move % 19, 'a' + move / 19));
            for (int padding = 0; padding < Long.SIZE; padding++) {
                GameRecord game = game("(;" + " ".repeat(padding) + moves + ")");
                assertThat(written(game, Amendments.NONE).replace("\n", "")).endsWith(moves + ")");
                assertThat(placeOfMove(game, move / 2 + 1)).isEqualTo(new Place(1, 4 + padding + 6 * (move / 2)));
            }
        }
    }

    @Test
    void aLostMoveSpoilsOnlyItsOwnLineFromThereOn() {
        String sgf = "(;;B[aa](;W[bb])(;W[?];B[cc]))";
        GameRecord spoiled = game(sgf, 2);
        assertThat(game(sgf).loss()).isNull();
        assertThat(spoiled.loss().movesBefore()).isEqualTo(1);
        assertThat(spoiled.loss().cause().code()).isEqualTo(Code.INVALID_MOVE);
        assertThat(spoiled.locate(List.of(spoiled.loss().cause())).get(0).path())
                .containsExactly(2);
    }

    @Test
    void marksCountUntilAStoneChanges() {
        TerritoryMarks marks = new TerritoryMarks(List.of(BB), List.of(), false);
        assertThat(marks(game("(;;B[aa]TB[bb];C[the end])"), null)).isEqualTo(marks);
        assertThat(marks(game("(;;B[aa]TB[bb];W[cc])"), null)).isNull();
        assertThat(marks(game("(;;B[aa]TB[bb];W[cc])"), 1)).isEqualTo(marks);
        assertThat(marks(game("(;;B[aa]TB[]TW[])"), null)).isNull();
    }

    @Test
    void aRequestedHandicapPlacesItsStones() {
        GameRecord game = SgfFile.read("(;SZ[9];W[aa])", ReadLimits.DEFAULT).game(new GameChoice(1, List.of(), 2));
        assertThat(game.steps().get(0))
                .isEqualTo(new Setup(List.of(Point.of(2, 6), Point.of(6, 2)), List.of(), List.of(), Color.WHITE));
        assertThat(written(game, Amendments.NONE)).contains("HA[2]AB[cg][gc]");
    }

    @Test
    void theLineThatWasReadIsWrittenFirstAndNoVariationIsLost() {
        assertThat(written(game(FORKED, 2, 2), Amendments.NONE).replace("\n", ""))
                .endsWith(";B[aa](;W[cc](;B[ee];W[ff])(;B[dd]))(;W[bb]C[main]))");
    }

    @Test
    void everyAmendmentIsReadBack() {
        StoredSettings settings = new StoredSettings(
                new Switches(KoRule.SITUATIONAL, Suicide.ALLOWED, 5, Compensation.NONE, Tax.ALL, true),
                new Prisoners(1, 2),
                "all",
                1,
                null);
        TerritoryMarks marks = new TerritoryMarks(List.of(BB), List.of());
        GameResult result = GameResult.ofCount(new Quarters(-1));
        Amendments amendments = new Amendments(Variant.CHINESE, new Quarters(15), settings, result, marks);

        String written = written(game("(;KM[6.5]RU[Japanese];B[aa]TW[cc];W[cc])"), amendments);

        GameRecord again = game(written);
        assertThat(again.info())
                .isEqualTo(new RecordInfo(
                        BoardSize.STANDARD, Variant.CHINESE, new Quarters(15), 0, result, settings, Map.of()));
        assertThat(marks(again, 1)).isEqualTo(marks);
        assertThat(written).contains("ORIGINAL[RU:Japanese][KM:6.5]");
        assertThat(written(again, amendments)).isEqualTo(written);
    }

    @Test
    void aRecordedResultIsKeptAndNothingIsGuessed() {
        Amendments counted = new Amendments(null, null, StoredSettings.NONE, GameResult.DRAW, null);
        assertThat(written(game("(;RE[W+R];B[aa])"), counted))
                .contains("RE[W+R]")
                .doesNotContain("RE[0]", "KM", "RU");
        assertThat(written(game("(;RE[];B[aa])"), counted)).contains("RE[0]");
    }

    @Test
    void aMoveListBecomesAGame() {
        List<Step> steps = List.of(
                new Setup(List.of(AA), List.of(), List.of(), Color.WHITE),
                Move.stone(Color.WHITE, BB),
                Move.pass(Color.BLACK));
        String written = Game.builder(new BoardSize(5, 7))
                .info(new GameInfo(null, null, 1, null, Map.of()))
                .setUp(List.of(AA), List.of())
                .firstPlayer(Color.WHITE)
                .play(BB)
                .pass()
                .build()
                .sgf()
                .toString();
        assertThat(written).isEqualTo("(;FF[4]GM[1]CA[UTF-8]AP[Go Referee:1]SZ[5:7]HA[1]AB[aa]PL[W]\n;W[bb];B[])\n");
        assertThat(game(written).steps()).isEqualTo(steps);
    }

    /** Users keep these files, so this one must be read alike by every later release. */
    @Test
    void theStoredFormOfSettingsNeverChanges() {
        GameRecord game = game("(;AP[Go Referee:1]KM[375]GOREFEREE[ko:simple][suicide:forbidden][captureTarget:2]"
                + "[prisoners:3,4][teire:false-eyes][untilMove:0][onIllegal:continue];B[aa]TB[]TW[])");
        assertThat(game.info().settings())
                .isEqualTo(new StoredSettings(
                        new Switches(KoRule.SIMPLE, Suicide.FORBIDDEN, 2, null, null, null),
                        new Prisoners(3, 4),
                        "false-eyes",
                        0,
                        "continue"));
        assertThat(game.info().komi()).hasToString("375");
        assertThat(marks(game, null)).isEqualTo(new TerritoryMarks(List.of(), List.of()));
    }
}
