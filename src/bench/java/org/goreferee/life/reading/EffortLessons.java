package org.goreferee.life.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.fight.Aim;
import org.goreferee.life.fight.Effort;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;
import org.goreferee.life.fight.Proof;
import org.goreferee.life.fight.ProofSearch;
import org.goreferee.life.shape.Formations;
import org.goreferee.life.shape.Formations.Formation;

/**
 * Solves fights, and keeps some of the positions that the search met. Each is taught with the size of its proof, or else with
 * the proof numbers that a short search gives it.
 */
final class EffortLessons {
    private static final int WORK_PER_START = 5_000;
    private static final int WORK_PER_LESSON = 80;
    private static final int LESSONS_PER_FIGHT = 400;

    /** A proof that does not exist is taught as one of 2 to the power of this many positions. */
    private static final float LOG_OF_NO_PROOF = 17;

    /** A fight that takes less than this teaches little. */
    private static final int LEAST_WORK = 300;

    /** A fight with more empty points is hardly ever solved. */
    private static final int MAX_POINTS = 26;

    record Lesson(int[] features, boolean attackerMoves, float logToWin, float logToLose) {}

    private final EffortModel model;
    private final Random random;
    private final List<Lesson> lessons = new ArrayList<>();

    EffortLessons(EffortModel model, Random random) {
        this.model = model;
        this.random = random;
    }

    List<Lesson> lessons() {
        return lessons;
    }

    /** Learns from about one in so many of the confined groups. */
    void learnFrom(ChainBoard board, int oneIn) {
        Formations formations = Formations.of(board);
        for (Formation group : formations.all()) {
            if (formations.isConfined(group) && group.stones().length >= 2 && random.nextInt(oneIn) == 0) {
                Fight fight = new Zone(board, formations, formations::isConfined, group).fight();
                if (fight != null && fight.innerPoints() <= MAX_POINTS) {
                    learnFrom(fight, random.nextBoolean());
                }
            }
        }
    }

    private void learnFrom(Fight fight, boolean attackerHasThreats) {
        List<FightState> guessed = new ArrayList<>();
        InPlay question = new InPlay(fight, Aim.CAPTURE, attackerHasThreats, model) {
            @Override
            public Effort estimate(FightState state) {
                Effort effort = super.estimate(state);
                if (effort.toWin() > 0 && effort.toLose() > 0) {
                    guessed.add(state);
                }
                return effort;
            }
        };
        ProofSearch search = new ProofSearch(question, false);
        int work = search.solve(question.start(true), WORK_PER_START).work()
                + search.solve(question.start(false), WORK_PER_START).work();
        if (work < LEAST_WORK || guessed.isEmpty()) {
            return;
        }
        int met = guessed.size();
        for (int i = 0; i < Math.min(LESSONS_PER_FIGHT, met / 4); i++) {
            // The positions that were met first are the few near the start, and they matter most.
            FightState state = guessed.get(
                    i % 3 == 0 ? (int) Math.pow(met, Math.sqrt(random.nextDouble())) - 1 : random.nextInt(met));
            Proof proof = search.solve(state, WORK_PER_LESSON);
            FightFeatures features = new FightFeatures();
            features.describe(EyeRoom.of(state), attackerHasThreats);
            lessons.add(new Lesson(
                    IntStream.range(0, features.size()).map(features::get).toArray(),
                    state.attackerMoves(),
                    logOf(proof.effort().toWin(), proof),
                    logOf(proof.effort().toLose(), proof)));
        }
    }

    private static float logOf(long effort, Proof proof) {
        double positions = effort == 0 ? proof.size() : (double) effort / EffortModel.PER_POSITION;
        return (float) Math.min(LOG_OF_NO_PROOF, Math.log(positions) / Math.log(2));
    }
}
