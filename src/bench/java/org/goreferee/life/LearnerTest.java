package org.goreferee.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Position;
import org.goreferee.life.dead.Benson;
import org.goreferee.life.dead.Survival;
import org.goreferee.life.playout.SeededRandom;
import org.goreferee.life.playout.Weights;
import org.goreferee.life.shape.PointSet;
import org.junit.jupiter.api.Test;

class LearnerTest {
    private static final int ROUNDS = 150;

    /** Black's straight four lives only if Black answers a stone inside it. */
    private static final List<String> STRAIGHT_FOUR =
            List.of("O X . . . . X O . O", "O X X X X X X O O O", "O O O O O O O O . O");

    @Test
    void learnsToKeepAGroupThatIsMarkedAlive() {
        Learner learner = new Learner();
        ChainBoard board = Position.parse(STRAIGHT_FOUR).toBoard();
        double untaught = survival(board, learner.weights());

        teach(learner, board);

        assertThat(survival(board, learner.weights())).isGreaterThan(Math.max(untaught, 0.9));
    }

    @Test
    void theSameLessonsGiveTheSameFile() {
        ChainBoard board = Position.parse(STRAIGHT_FOUR).toBoard();

        assertThat(teach(new Learner(), board))
                .isEqualTo(teach(new Learner(), board))
                .isNotEqualTo(new Learner().bytes());
    }

    private static byte[] teach(Learner learner, ChainBoard board) {
        List<Lesson> lessons = List.of(new Lesson(board, new SekiAnalysis(board, new PointSet(board.grid())), 1));
        for (int round = 0; round < ROUNDS; round++) {
            learner.round(lessons);
        }
        return learner.bytes();
    }

    private static double survival(ChainBoard board, Weights weights) {
        return new Survival(board, Benson.provedOwners(board), weights, new SeededRandom(1))
                .of(board.grid().index(1, 0));
    }
}
