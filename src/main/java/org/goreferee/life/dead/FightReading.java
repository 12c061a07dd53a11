package org.goreferee.life.dead;

import org.goreferee.life.fight.AfterTheGame;
import org.goreferee.life.fight.Aim;
import org.goreferee.life.fight.Answer;
import org.goreferee.life.fight.Fight;
import org.goreferee.life.fight.FightState;
import org.goreferee.life.fight.Proof;
import org.goreferee.life.fight.Race;

/**
 * What the proof search found in the fight for a chain.
 *
 * @param capture whether the attacker captures it, moving first
 * @param captureSecond the same if the defender moves first
 * @param twoEyes for a chain that cannot be captured, whether it can get further than a seki
 * @param isClosed whether the fight had no way out that was left unread
 * @param raceMargin see {@link Race#margin}
 * @param work the positions looked at
 */
record FightReading(Answer capture, Answer captureSecond, Answer twoEyes, boolean isClosed, int raceMargin, int work) {
    static final FightReading NONE =
            new FightReading(Answer.UNKNOWN, Answer.UNKNOWN, Answer.UNKNOWN, false, Race.NO_RIVAL, 0);
    static final FightReading SAVED_BY_SNAPBACK =
            new FightReading(Answer.FAILED, Answer.FAILED, Answer.FAILED, true, Race.NO_RIVAL, 0);

    /** @param seemsAlive which start to read first. A chain that is safe when the attacker starts needs no second search, nor does one that is lost when its owner starts */
    static FightReading of(Fight fight, boolean seemsAlive, int maxWork) {
        Proof first = AfterTheGame.solve(fight, Aim.CAPTURE, seemsAlive, maxWork);
        Answer asked = first.answer();
        int work = first.work();
        Answer other = asked;
        if (asked == (seemsAlive ? Answer.REACHED : Answer.FAILED)) {
            Proof second = AfterTheGame.solve(fight, Aim.CAPTURE, !seemsAlive, maxWork);
            other = second.answer();
            work += second.work();
        }
        Answer capture = seemsAlive ? asked : other;
        Answer twoEyes = Answer.UNKNOWN;
        if (capture == Answer.FAILED) {
            Proof defence = AfterTheGame.solve(fight, Aim.TWO_EYES, false, maxWork / 4);
            twoEyes = defence.answer();
            work += defence.work();
        }
        int margin = Race.of(FightState.start(fight, true)).margin();
        return new FightReading(capture, seemsAlive ? other : asked, twoEyes, fight.openings() == 0, margin, work);
    }

    /** Whether a search was started and ran out of work. */
    boolean isUnfinished() {
        return work > 0
                && (isAlive()
                        ? twoEyes == Answer.UNKNOWN
                        : captureSecond == Answer.UNKNOWN || capture == Answer.UNKNOWN);
    }

    boolean findsTheSameAs(FightReading other) {
        return capture == other.capture && captureSecond == other.captureSecond && twoEyes == other.twoEyes;
    }

    boolean makesTwoEyes() {
        return twoEyes == Answer.REACHED;
    }

    boolean isDead() {
        return captureSecond == Answer.REACHED;
    }

    boolean isAlive() {
        return capture == Answer.FAILED;
    }
}
