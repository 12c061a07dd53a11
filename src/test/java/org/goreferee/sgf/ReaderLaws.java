package org.goreferee.sgf;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Place;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.Validation.GameSummary;
import org.goreferee.record.Damage;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.RecordInfo;

/**
 * What must hold for any bytes at all. The property tests call it, and it is the target for Jazzer; docs/sgf.md has
 * the command.
 */
public final class ReaderLaws {

    /** Faults of form, none of which may survive writing. */
    private static final Set<Code> MENDED = mended();

    private static final Comparator<Place> FILE_ORDER =
            Comparator.comparingInt(Place::line).thenComparingInt(Place::column);

    private ReaderLaws() {}

    public static void fuzzerTestOneInput(byte[] input) {
        check(input);
    }

    static void check(byte[] input) {
        Checked first = Checked.of(input);
        List<Place> places = first.diagnostics().stream().map(Diagnostic::place).toList();
        require(
                "diagnostics come in file order",
                places.stream().sorted(FILE_ORDER).toList(),
                places);
        if (first.file().gameCount() == 0) {
            require("a file without games is invalid", false, first.validation().valid());
            return;
        }
        String written = first.written();
        Checked second = Checked.of(written);
        require("writing again gives the same bytes", written, second.written());
        require("every game is kept: " + written, facts(first), facts(second));
        List<Diagnostic> left = second.diagnostics().stream()
                .filter(diagnostic -> MENDED.contains(diagnostic.code()))
                .toList();
        require("what is written is clean: " + written, List.of(), left);
        require("no loss is hidden: " + written, true, !hasLoss(first) || hasLoss(second));

        GameRecord game = first.file().game(GameChoice.mainLine(1));
        require(
                "a loss has its error",
                true,
                game.loss() == null || game.loss().cause().code().severity() == Severity.ERROR);
    }

    private static boolean hasLoss(Checked checked) {
        return checked.diagnostics().stream()
                .map(Diagnostic::code)
                .anyMatch(code -> Damage.losesMove(code) || code == Code.EARLIER_LOSS);
    }

    /** Whether a game is legal may change, because a move that was lost is not written as a move. */
    private static List<String> facts(Checked checked) {
        return checked.validation().games().stream()
                .map(game -> facts(
                        game,
                        checked.file().game(GameChoice.mainLine(game.game())).info()))
                .toList();
    }

    private static String facts(GameSummary game, RecordInfo info) {
        return Arrays.asList(
                        game.game(),
                        game.variant(),
                        info.size(),
                        game.komi(),
                        info.handicap(),
                        info.black(),
                        info.white(),
                        info.result(),
                        info.date(),
                        new TreeSet<>(info.doubts()),
                        new TreeSet<>(info.traits()),
                        game.moveCount(),
                        game.fingerprint())
                .toString();
    }

    private static void require(String law, Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new AssertionError(law + "\nexpected: " + expected + "\nactual:   " + actual);
        }
    }

    private static Set<Code> mended() {
        Set<Code> codes = EnumSet.range(Code.NO_GAME, Code.INVALID_IDENTIFIER);
        codes.removeAll(List.of(
                Code.MOVE_INSIDE_TEXT,
                Code.CHARSET_GUESSED_EARLIER,
                Code.CHARSET_DEFAULT,
                Code.EARLIER_LOSS,
                Code.EARLIER_WARNING));
        codes.addAll(List.of(
                Code.REPEATED_PROPERTY,
                Code.EXTRA_VALUE,
                Code.EMPTY_VALUE,
                Code.NONSTANDARD_VALUE,
                Code.MISPLACED_ROOT_PROPERTY,
                Code.REPEATED_GAME_INFO,
                Code.MOVE_AND_SETUP,
                Code.REPEATED_POINT,
                Code.INVALID_MOVE,
                Code.EXTRA_MOVE,
                Code.INVALID_SETUP,
                Code.KOMI_SCALED,
                Code.RESULT_SCALED));
        return codes;
    }
}
