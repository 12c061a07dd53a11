package org.goreferee.life.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.fight.Aim;
import org.goreferee.life.fight.Answer;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;
import org.goreferee.life.fight.ProofSearch;
import org.goreferee.life.shape.Formations;
import org.goreferee.life.shape.Formations.Formation;
import org.junit.jupiter.api.Test;

/** Leaving out the moves beyond a relevance zone must not change any answer. */
class RelevanceZoneTest {
    private static final int PROBLEMS = 200;
    private static final int MAX_POINTS = 11;
    private static final int MAX_WORK = 100_000;

    @Test
    void randomProblemsGetTheAnswersOfTheFullSearch() {
        Random random = new Random(1);
        List<Answer> answers = new ArrayList<>();
        while (answers.size() < PROBLEMS) {
            ChainBoard board = RandomProblems.next(random);
            Formations formations = Formations.of(board);
            for (Formation group : formations.all()) {
                Fight fight = new Zone(board, formations, formations::isConfined, group).fight();
                if (group.color() == ChainBoard.BLACK && fight != null && fight.innerPoints() <= MAX_POINTS) {
                    boolean attackerHasThreats = random.nextBoolean();
                    InPlay question = new InPlay(fight, Aim.CAPTURE, attackerHasThreats, EffortModel.Shipped.MODEL);
                    FightState start = question.start(random.nextBoolean());
                    Answer full = new ProofSearch(withoutZones(fight, attackerHasThreats), false)
                            .solve(start, MAX_WORK)
                            .answer();

                    assertThat(new ProofSearch(question, false)
                                    .solve(start, MAX_WORK)
                                    .answer())
                            .as("%s%n%s", start, board.position())
                            .isEqualTo(full);
                    answers.add(full);
                }
            }
        }
        assertThat(answers).containsOnly(Answer.REACHED, Answer.FAILED);
    }

    private static InPlay withoutZones(Fight fight, boolean attackerHasThreats) {
        return new InPlay(fight, Aim.CAPTURE, attackerHasThreats, EffortModel.Shipped.MODEL) {
            @Override
            public boolean usesRelevanceZones() {
                return false;
            }
        };
    }
}
