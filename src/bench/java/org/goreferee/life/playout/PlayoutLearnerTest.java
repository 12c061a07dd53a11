package org.goreferee.life.playout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goreferee.Position;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.junit.jupiter.api.Test;

class PlayoutLearnerTest {
    private static final int ROUNDS = 150;
    private static final int PLAYOUTS = 100;

    /** Black's straight four lives only if Black answers a stone inside it. */
    private static final List<String> STRAIGHT_FOUR =
            List.of("O X . . . . X O . O", "O X X X X X X O O O", "O O O O O O O O . O");

    @Test
    void learnsToKeepAGroupThatIsMarkedAlive() {
        PlayoutLearner learner = new PlayoutLearner();
        ChainBoard board = ChainBoard.of(Position.parse(STRAIGHT_FOUR));
        double untaught = survival(board, learner.weights());

        teach(learner, board);

        assertThat(survival(board, learner.weights())).isGreaterThan(Math.max(untaught, 0.9));
    }

    @Test
    void theSameLessonsGiveTheSameFile() {
        ChainBoard board = ChainBoard.of(Position.parse(STRAIGHT_FOUR));

        assertThat(teach(new PlayoutLearner(), board))
                .isEqualTo(teach(new PlayoutLearner(), board))
                .isNotEqualTo(new PlayoutLearner().bytes());
    }

    private static byte[] teach(PlayoutLearner learner, ChainBoard board) {
        List<PlayoutLesson> lessons =
                List.of(new PlayoutLesson(board, new SekiAnalysis(board, new PointSet(board.grid())), 1));
        for (int round = 0; round < ROUNDS; round++) {
            learner.round(lessons);
        }
        return learner.bytes();
    }

    private static double survival(ChainBoard board, Weights weights) {
        Playout playout = new Playout(board, PlayoutLesson.unprovedPoints(board), weights, new SeededRandom(1), null);
        int kept = 0;
        for (int run = 0; run < PLAYOUTS; run++) {
            playout.restart(run % 2 == 0 ? ChainBoard.BLACK : ChainBoard.WHITE);
            playout.finish();
            kept += playout.keeps(board.grid().index(1, 0)) ? 1 : 0;
        }
        return (double) kept / PLAYOUTS;
    }
}
