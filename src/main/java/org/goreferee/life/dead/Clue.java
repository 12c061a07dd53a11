package org.goreferee.life.dead;

import java.util.Arrays;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.Outlook;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.fight.Answer;
import org.goreferee.life.fight.Race;
import org.goreferee.life.shape.Regions;

/**
 * What makes a marking likelier or less likely to be the one that the players meant. The weighted sum of its clues is a
 * marking's log-odds. The weights are hundredths, rounded from fits by {@code ClueTraining}; docs/scoring.md has the method.
 */
enum Clue {
    // These are measured for each suspect that the marking leaves alive.

    /** The log-odds that the network gives it to live. */
    NETWORK(30),
    /** The same, times the logarithm of its size: the network knows more of large groups than of stray stones. */
    NETWORK_BY_SIZE(32),
    /** The log-odds that it survives a playout. */
    PLAYOUTS(100),
    /** Reading captures it whoever starts, but it may be a sacrifice. */
    CAPTURED_EITHER_WAY(-220),
    CAPTURED_IF_ENEMY_STARTS(-80),
    SAFE_IF_OWNER_STARTS(120),
    /** From -1 to 1: how far its attacker leads in the race for it. */
    BEHIND_IN_RACE(-170),
    /** It stands in the eye space of another suspect. */
    INSIDE_EYE(220),
    /** It is left with no eye, and in no seki. */
    NO_EYE(-140),
    ONE_EYE(-50),
    /** It is left in seki, and has only a stone or two. */
    TINY_SEKI(-120),
    /** It is left in no seki, although reading gives it no more than that. In a closed fight this counts twice. */
    MISSING_SEKI(-300),

    // These are measured for each area between the living stones.

    /** The logarithm of its size, if its border is open. */
    OPEN_AREA(-200),
    /** Its points, if they are dame. */
    DAME(-50);

    // Neither source is ever taken to be wrong less often than this.
    private static final double NETWORK_ERROR = 0.005;
    private static final double PLAYOUT_ERROR = 0.02;

    /** A closed fight turns on exact liberties, which the network cannot count. Against the playouts it has only this much say there. */
    private static final double SHARE_IN_CLOSED_FIGHT = 0.25;

    private static final double CLEAR_LEAD_IN_RACE = 3;

    /** A record that stops before the dame leaves gaps in its borders, so there open areas and dame count for only this much. */
    private static final double SHARE_BEFORE_DAME = 0.35;

    final int weight;

    Clue(int weight) {
        this.weight = weight;
    }

    static double logOdds(Marking marking, Evidence evidence, boolean lacksDame) {
        double[] measures = measure(marking, evidence, lacksDame);
        return Arrays.stream(values())
                        .mapToDouble(clue -> clue.weight * measures[clue.ordinal()])
                        .sum()
                / 100;
    }

    /** The measure of each clue, by its ordinal. */
    static double[] measure(Marking marking, Evidence evidence, boolean lacksDame) {
        double[] measures = new double[values().length];
        for (Suspect suspect : evidence.suspects()) {
            if (!marking.dead().contains(suspect.head())) {
                addEvidence(suspect, evidence.outlook(), measures);
                addEyes(suspect, marking.sekis(), measures);
            }
        }
        double share = lacksDame ? SHARE_BEFORE_DAME : 1;
        for (Regions.Region area : marking.sekis().areas()) {
            if (marking.open().points().contains(area.points()[0])) {
                OPEN_AREA.add(share * StrictMath.log(area.points().length), measures);
            } else if (area.owner() == ChainBoard.EMPTY) {
                DAME.add(share * area.points().length, measures);
            }
        }
        return measures;
    }

    private static void addEvidence(Suspect suspect, Outlook outlook, double[] measures) {
        FightReading reading = suspect.reading();
        double chance = outlook.chanceToLive(suspect.stones());
        boolean isOutvoted = reading.isClosed() && (chance < 0.5) != (suspect.survival() < 0.5);
        double byNetwork = (isOutvoted ? SHARE_IN_CLOSED_FIGHT : 1) * logOddsOf(chance, NETWORK_ERROR);
        NETWORK.add(byNetwork, measures);
        NETWORK_BY_SIZE.add(byNetwork * StrictMath.log(suspect.stones().length), measures);
        PLAYOUTS.add(logOddsOf(suspect.survival(), PLAYOUT_ERROR), measures);
        INSIDE_EYE.addIf(suspect.isInsideEye(), measures);

        CAPTURED_EITHER_WAY.addIf(reading.isDead(), measures);
        CAPTURED_IF_ENEMY_STARTS.addIf(reading.capture() == Answer.REACHED && !reading.isDead(), measures);
        SAFE_IF_OWNER_STARTS.addIf(reading.captureSecond() == Answer.FAILED, measures);
        if (reading.raceMargin() != Race.NO_RIVAL) {
            // A margin of 0 wins the race, and one of -1 loses it.
            double lead = (reading.raceMargin() + 0.5) / CLEAR_LEAD_IN_RACE;
            BEHIND_IN_RACE.add(Math.max(-1, Math.min(1, lead)), measures);
        }
    }

    private static void addEyes(Suspect suspect, SekiAnalysis sekis, double[] measures) {
        if (sekis.isInSeki(suspect.head())) {
            TINY_SEKI.addIf(suspect.stones().length <= 2, measures);
        } else {
            NO_EYE.addIf(sekis.eyes(suspect.head()) == 0, measures);
            ONE_EYE.addIf(sekis.eyes(suspect.head()) == 1, measures);
            if (suspect.reading().twoEyes() == Answer.FAILED) {
                MISSING_SEKI.add(suspect.reading().isClosed() ? 2 : 1, measures);
            }
        }
    }

    private static double logOddsOf(double chance, double error) {
        return StrictMath.log((chance + error) / (1 - chance + error));
    }

    private void add(double amount, double[] measures) {
        measures[ordinal()] += amount;
    }

    private void addIf(boolean holds, double[] measures) {
        add(holds ? 1 : 0, measures);
    }
}
