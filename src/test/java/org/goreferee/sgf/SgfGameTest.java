package org.goreferee.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.goreferee.board.BoardSize;
import org.goreferee.board.Color;
import org.goreferee.board.Point;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Place;
import org.goreferee.rules.KoRule;
import org.goreferee.rules.Move;
import org.goreferee.rules.Prisoners;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Setup;
import org.goreferee.rules.Step;
import org.goreferee.rules.Suicide;
import org.goreferee.rules.Variant;
import org.goreferee.sgf.values.GameResult;
import org.junit.jupiter.api.Test;

/** One line of one game: reading it, and writing it back with what a request added. */
class SgfGameTest {

    private static final String FORKED = "(;;B[aa](;W[bb]C[main])(;W[cc](;B[dd])(;B[ee];W[ff])))";
    private static final Point AA = Point.of(0, 0);
    private static final Point BB = Point.of(1, 1);

    private static SgfGame game(String sgf, Integer... path) {
        return SgfFile.read(sgf, SgfLimits.DEFAULT).game(1, List.of(path), null);
    }

    private static String written(SgfGame game, Amendments amendments) {
        return SgfWriter.write(game, amendments).toString();
    }

    @Test
    void aPathChoosesAtEachFork() {
        assertThat(game(FORKED).moveCount()).isEqualTo(2);
        assertThat(game(FORKED, 2).steps()).endsWith(Move.stone(Color.BLACK, Point.of(3, 3)));
        assertThat(game(FORKED, 2, 2).placeOf(3)).isEqualTo(new Place(1, 47));
        assertThat(game(FORKED, 1).isMainLine()).isTrue();
        assertThat(game(FORKED, 2).isMainLine()).isFalse();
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
                SgfGame game = game("(;" + " ".repeat(padding) + moves + ")");
                assertThat(written(game, Amendments.NONE).replace("\n", "")).endsWith(moves + ")");
                assertThat(game.placeOf(move / 2)).isEqualTo(new Place(1, 4 + padding + 6 * (move / 2)));
            }
        }
    }

    @Test
    void aLostMoveSpoilsOnlyItsOwnLineFromThereOn() {
        String sgf = "(;;B[aa](;W[bb])(;W[?];B[cc]))";
        assertThat(game(sgf).loss(null)).isNull();
        assertThat(game(sgf, 2).loss(1)).isNull();
        assertThat(game(sgf, 2).loss(2).code()).isEqualTo(Code.INVALID_MOVE);
        assertThat(game(sgf, 2).loss(null).path()).containsExactly(2);
    }

    @Test
    void marksCountUntilAStoneChanges() {
        Territory marks = new Territory(List.of(BB), List.of());
        assertThat(game("(;;B[aa]TB[bb];C[the end])").territory(null)).isEqualTo(marks);
        assertThat(game("(;;B[aa]TB[bb];W[cc])").territory(null)).isNull();
        assertThat(game("(;;B[aa]TB[bb];W[cc])").territory(1)).isEqualTo(marks);
        assertThat(game("(;;B[aa]TB[]TW[])").territory(null)).isNull();
    }

    @Test
    void aRequestedHandicapPlacesItsStones() {
        SgfGame game = SgfFile.read("(;SZ[9];W[aa])", SgfLimits.DEFAULT).game(1, List.of(), 2);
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
        StoredSettings settings =
                new StoredSettings(KoRule.SITUATIONAL, Suicide.ALLOWED, 5, new Prisoners(1, 2), "all", 1);
        Territory marks = new Territory(List.of(BB), List.of());
        GameResult result = GameResult.ofCount(new Quarters(-1));
        Amendments amendments = new Amendments(Variant.CHINESE, new Quarters(15), settings, result, marks);

        String written = written(game("(;KM[6.5]RU[Japanese];B[aa]TW[cc];W[cc])"), amendments);

        SgfGame again = game(written);
        assertThat(again.info())
                .isEqualTo(new GameInfo(
                        BoardSize.STANDARD, Variant.CHINESE, new Quarters(15), 0, null, null, result, null, settings));
        assertThat(again.territory(1)).isEqualTo(marks);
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
        String written =
                SgfWriter.write(new BoardSize(5, 7), 1, steps, Amendments.NONE).toString();
        assertThat(written).isEqualTo("(;FF[4]GM[1]CA[UTF-8]AP[Go Referee:1]SZ[5:7]HA[1]AB[aa]PL[W]\n;W[bb];B[])\n");
        assertThat(game(written).steps()).isEqualTo(steps);
    }

    /** Users keep these files, so this one must be read alike by every later release. */
    @Test
    void theStoredFormOfSettingsNeverChanges() {
        SgfGame game = game("(;AP[Go Referee:1]KM[375]GOREFEREE[ko:simple][suicide:forbidden][captureTarget:2]"
                + "[prisoners:3,4][teire:false-eyes][untilMove:0][onIllegal:continue];B[aa]TB[]TW[])");
        assertThat(game.info().settings())
                .isEqualTo(new StoredSettings(
                        KoRule.SIMPLE, Suicide.FORBIDDEN, 2, new Prisoners(3, 4), "false-eyes", 0, "continue"));
        assertThat(game.info().komi()).hasToString("375");
        assertThat(game.territory(null)).isEqualTo(new Territory(List.of(), List.of()));
    }
}
