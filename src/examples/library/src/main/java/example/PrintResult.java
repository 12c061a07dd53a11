package example;

import java.io.IOException;
import java.nio.file.Path;
import org.goreferee.GameResult;
import org.goreferee.Referee;
import org.goreferee.RefereeException;
import org.goreferee.Verdict;

/** Prints the result of the first game in a file, or why it has none. */
public final class PrintResult {

    private PrintResult() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            System.err.println("Name one file: mvn -q compile exec:java -Dexec.args=game.sgf");
            System.exit(2);
        }
        Referee referee = Referee.create();
        try {
            Verdict verdict = referee.score(referee.read(Path.of(arguments[0])).game(1));
            System.out.println(verdict.result().map(GameResult::toString).orElseGet(() -> whyNot(verdict, referee)));
        } catch (RefereeException unreadable) {
            System.err.println(unreadable.getMessage());
            System.exit(1);
        }
    }

    private static String whyNot(Verdict verdict, Referee referee) {
        String reason = referee.language("en").describe(verdict.noResult().orElseThrow());
        String winner = verdict.winner()
                .map(color -> " The winner is " + color.id() + ".")
                .orElse("");
        return "No result. " + reason + winner;
    }
}
