package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Learns the weights of {@link RiskFactor}. Each factor is taken to spoil a count independently, and the weights are the
 * likeliest ones, found by expectation maximisation. One more weight, which every game has, stands for wrong records.
 */
final class RiskTraining {
    private static final int FACTORS = RiskFactor.values().length;
    private static final int STEPS = 3000;
    private static final double UNIT = 10_000;
    // Every factor is blamed for half a miss more than the games show, so that none is trusted for being rare.
    private static final double PRIOR_BLAME = 0.5;

    private record CountedGame(int[] counts, boolean isExact) {
        double risk(double[] weights) {
            double risk = 0;
            for (int i = 0; i < weights.length; i++) {
                risk += weights[i] * counts[i];
            }
            return risk;
        }
    }

    private final List<CountedGame> games = new ArrayList<>();

    /** @param counts how often each factor was met, by its ordinal */
    void study(int[] counts, boolean isExact) {
        int[] withRecord = Arrays.copyOf(counts, FACTORS + 1);
        withRecord[FACTORS] = 1;
        games.add(new CountedGame(withRecord, isExact));
    }

    /** The lines to put into the enum, and what each limit of risk would settle. */
    String report() {
        double[] fitted = fit();
        double[] weights = Arrays.copyOf(fitted, FACTORS);
        StringBuilder report = new StringBuilder();
        for (RiskFactor factor : RiskFactor.values()) {
            report.append("%s(%d),%n".formatted(factor, Math.round(UNIT * weights[factor.ordinal()])));
        }
        report.append("Risk of any record: %d%n".formatted(Math.round(UNIT * fitted[FACTORS])));
        games.sort(Comparator.comparingDouble(game -> game.risk(weights)));
        for (int percent = 10; percent <= 100; percent += 5) {
            List<CountedGame> safest = games.subList(0, Math.max(1, games.size() * percent / 100));
            report.append("Up to risk %d: %d games, %d of them exact%n"
                    .formatted(
                            Math.round(UNIT * safest.get(safest.size() - 1).risk(weights)),
                            safest.size(),
                            safest.stream().filter(CountedGame::isExact).count()));
        }
        return report.toString();
    }

    /** Each miss is blamed on its factors in proportion to their weights, and a weight becomes its blame per occurrence. */
    private double[] fit() {
        double[] weights = new double[FACTORS + 1];
        Arrays.fill(weights, 0.01);
        for (int step = 0; step < STEPS; step++) {
            double[] blame = new double[weights.length];
            double[] occurrences = new double[weights.length];
            for (CountedGame game : games) {
                double blamePerRisk = game.isExact() ? 0 : -1 / Math.expm1(-game.risk(weights));
                for (int i = 0; i < weights.length; i++) {
                    blame[i] += blamePerRisk * weights[i] * game.counts()[i];
                    occurrences[i] += game.counts()[i];
                }
            }
            Arrays.setAll(weights, i -> (blame[i] + PRIOR_BLAME) / (occurrences[i] + 1));
        }
        return weights;
    }
}
