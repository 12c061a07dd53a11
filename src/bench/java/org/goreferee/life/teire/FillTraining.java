package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.teire.DameTree.DameNode;

/**
 * Learns the weights of {@link FillFeature}. Small clusters are searched until it is known which turns keep the best
 * count, and the weights are those that make a softmax over the turns likeliest to pick one of them.
 */
final class FillTraining {
    private static final int MIN_CLUSTER_SIZE = 3;
    private static final int MAX_CLUSTER_SIZE = 11;
    private static final int DISCREPANCIES = 4;
    private static final int FEATURES = FillFeature.values().length;
    private static final int STEPS = 2000;
    private static final double STEP_SIZE = 0.02;
    private static final double WEIGHT_DECAY = 1e-3;

    /** A turn's features, and whether it keeps the best count. */
    private record Candidate(int[] features, boolean isGood) {}

    private final List<List<Candidate>> choices = new ArrayList<>();
    private final Random random = new Random(1);

    /** Gathers the choices that matter in one finished game. */
    void study(SekiAnalysis sekis) {
        EndgameBoard endgame =
                new EndgameBoard(sekis, new PointSet(sekis.board().grid()));
        WeakChains weakChains = new WeakChains(endgame);
        FillShapes shapes = new FillShapes(endgame, weakChains);
        endgame.readQuickly(true);
        for (int[] cluster : Clusters.of(endgame, weakChains)) {
            if (cluster.length >= MIN_CLUSTER_SIZE && cluster.length <= MAX_CLUSTER_SIZE) {
                DameTree tree = new DameTree(endgame, weakChains, cluster);
                DameSearch search = new DameSearch(endgame, tree, cluster);
                endgame.contestedPoints().watch(cluster);
                walk(endgame, shapes, tree, search, ChainBoard.BLACK);
                walk(endgame, shapes, tree, search, ChainBoard.WHITE);
                endgame.contestedPoints().watchAll();
                endgame.contestedPoints().measure();
            }
        }
    }

    /** The lines to put into the enum, and how often the best-ranked turn is then a good one. */
    String report() {
        double[] weights = fit();
        StringBuilder report = new StringBuilder();
        double[] shipped = new double[FEATURES];
        for (FillFeature feature : FillFeature.values()) {
            report.append("%s(%d),%n".formatted(feature, Math.round(100 * weights[feature.ordinal()])));
            shipped[feature.ordinal()] = feature.weight;
        }
        return report
                + "Of %d choices that matter, these weights get %d right and the shipped ones %d."
                        .formatted(choices.size(), rankedRight(weights), rankedRight(shipped));
    }

    /** Follows random turns, since the search meets poor lines as often as good ones. */
    private void walk(EndgameBoard endgame, FillShapes shapes, DameTree tree, DameSearch search, int starter) {
        for (DameNode node = tree.root(starter); !node.isEnd() && !search.isSpent(); ) {
            int[] leads = leadsAfterEachTurn(endgame, tree, search, node);
            if (!search.isSpent()) {
                addChoice(endgame, shapes, node, leads);
            }
            node = tree.play(node, random.nextInt(leads.length));
        }
        endgame.takeBackTo(0);
    }

    /** As the player to move sees them. */
    private static int[] leadsAfterEachTurn(EndgameBoard endgame, DameTree tree, DameSearch search, DameNode node) {
        int turns = 0;
        while (tree.hasTurn(node, turns)) {
            turns++;
        }
        int[] leads = new int[turns];
        int lead = 0;
        for (int rank = 0; rank < turns && turns > 1; rank++) {
            int start = endgame.moveCount();
            DameNode next = tree.play(node, rank);
            while (!search.achieves(next, lead, DISCREPANCIES, DISCREPANCIES) && !search.isSpent()) {
                lead -= next.sign();
            }
            while (search.achieves(next, lead + next.sign(), DISCREPANCIES, DISCREPANCIES) && !search.isSpent()) {
                lead += next.sign();
            }
            leads[rank] = node.sign() * lead;
            endgame.takeBackTo(start);
        }
        return leads;
    }

    private void addChoice(EndgameBoard endgame, FillShapes shapes, DameNode node, int[] leads) {
        ContestedPoints contested = endgame.contestedPoints();
        contested.measure();
        int best = Integer.MIN_VALUE;
        for (int rank = 0; rank < leads.length; rank++) {
            best = node.turns.get(rank).isDefence() ? best : Math.max(best, leads[rank]);
        }
        List<Candidate> choice = new ArrayList<>();
        for (int rank = 0; rank < leads.length; rank++) {
            Turn turn = node.turns.get(rank);
            if (!turn.isDefence()) {
                int point = turn.firstPoint();
                int[] features = turn.isPass()
                        ? new int[FEATURES]
                        : shapes.count(point, turn.color(), contested.gain(point, turn.color()))
                                .clone();
                choice.add(new Candidate(features, leads[rank] == best));
            }
        }
        if (!choice.stream().allMatch(Candidate::isGood)) {
            choices.add(choice);
        }
    }

    /** Gradient ascent, with each step scaled by the recent size of that weight's gradient (RMSProp). */
    private double[] fit() {
        double[] weights = new double[FEATURES];
        double[] squares = new double[FEATURES];
        for (int step = 0; step < STEPS; step++) {
            double[] gradient = new double[FEATURES];
            choices.forEach(choice -> addGradient(choice, weights, gradient));
            for (int i = 0; i < FEATURES; i++) {
                double slope = gradient[i] / choices.size() - WEIGHT_DECAY * weights[i];
                squares[i] = 0.9 * squares[i] + 0.1 * slope * slope;
                weights[i] += STEP_SIZE * (STEPS - step) / STEPS * slope / Math.sqrt(squares[i] + 1e-12);
            }
        }
        return weights;
    }

    private static void addGradient(List<Candidate> choice, double[] weights, double[] gradient) {
        double[] odds = new double[choice.size()];
        double all = 0;
        double good = 0;
        for (int i = 0; i < odds.length; i++) {
            odds[i] = Math.exp(worth(choice.get(i), weights));
            all += odds[i];
            good += choice.get(i).isGood() ? odds[i] : 0;
        }
        for (int i = 0; i < odds.length; i++) {
            double share = (choice.get(i).isGood() ? odds[i] / good : 0) - odds[i] / all;
            for (int feature = 0; feature < FEATURES; feature++) {
                gradient[feature] += share * choice.get(i).features()[feature];
            }
        }
    }

    private long rankedRight(double[] weights) {
        return choices.stream()
                .map(choice -> choice.stream()
                        .reduce((one, other) -> worth(other, weights) > worth(one, weights) ? other : one)
                        .orElseThrow())
                .filter(Candidate::isGood)
                .count();
    }

    private static double worth(Candidate candidate, double[] weights) {
        double worth = 0;
        for (int feature = 0; feature < FEATURES; feature++) {
            worth += weights[feature] * candidate.features()[feature];
        }
        return worth;
    }
}
