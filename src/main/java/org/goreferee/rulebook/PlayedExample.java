package org.goreferee.rulebook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.Color;
import org.goreferee.Count.Teire;
import org.goreferee.Move;
import org.goreferee.Point;
import org.goreferee.Position.Chain;
import org.goreferee.Step.Setup;
import org.goreferee.Variant;
import org.goreferee.Violation;
import org.goreferee.diagram.Diagram;
import org.goreferee.diagram.Mark;
import org.goreferee.rules.LiveGame;
import org.goreferee.score.FinalPosition;
import org.goreferee.score.Score;
import org.goreferee.score.Scorer;

/** An example as the referee plays and counts it under one variant. */
final class PlayedExample {
    private final Example example;
    private final ExampleScript script;
    private final LiveGame replay;

    PlayedExample(Example example, Variant variant) {
        this.example = example;
        script = example.script();
        replay = new LiveGame(script.start().size(), variant.rules());
        replay.setUp(Setup.of(script.start(), script.first()));
        replay.addPrisoners(script.prisoners());
        for (Point point : script.moves()) {
            Move move = Move.stone(replay.toPlay(), point);
            Violation violation = replay.examine(move);
            if (violation != null) {
                throw new IllegalStateException(example + " is illegal in " + variant + ": " + violation);
            }
            replay.play(move);
        }
    }

    LiveGame replay() {
        return replay;
    }

    Score score() {
        boolean liftsMarked = example.highlight() == Example.Highlight.COUNT_WITHOUT_MARKED;
        FinalPosition end = FinalPosition.of(replay, replay.rules().variant().komi(), 0);
        return Scorer.score(end, liftsMarked ? script.marked() : List.of(), Teire.FALSE_EYES);
    }

    Diagram diagram() {
        List<Point> marked = markedChains().stream()
                .flatMap(chain -> chain.stones().stream())
                .toList();
        Diagram plain = Diagram.of(replay.position()).withLabels(labels()).with(Mark.TRIANGLE, marked);
        return switch (example.highlight()) {
            case NONE -> plain;
            case LIBERTIES -> plain.with(Mark.LIBERTY, liberties());
            case COUNT, COUNT_WITHOUT_MARKED -> counted(plain, score());
        };
    }

    private Map<Point, String> labels() {
        Map<Point, String> labels = new HashMap<>();
        for (int i = script.alreadyShown(); i < script.moves().size(); i++) {
            labels.put(script.moves().get(i), Integer.toString(i + 1));
        }
        for (int i = 0; i < script.letters().size(); i++) {
            labels.put(script.letters().get(i), Character.toString('a' + i));
        }
        return labels;
    }

    private List<Chain> markedChains() {
        return replay.chains().stream()
                .filter(chain -> chain.stones().stream().anyMatch(script.marked()::contains))
                .toList();
    }

    /** Those of the marked chains, else of the last mover's stones, else of every stone. */
    private List<Point> liberties() {
        Move last = replay.lastMove();
        Color mover = last == null ? null : last.color();
        List<Chain> chains = script.marked().isEmpty()
                ? replay.chains().stream()
                        .filter(chain -> mover == null || chain.color() == mover)
                        .toList()
                : markedChains();
        return chains.stream().flatMap(chain -> chain.liberties().stream()).toList();
    }

    private static Diagram counted(Diagram diagram, Score score) {
        Map<Point, String> sizes = new HashMap<>();
        for (List<Point> territory : List.of(score.blackTerritory(), score.whiteTerritory())) {
            TerritoryRegion.split(territory)
                    .forEach(region -> sizes.put(region.middle(score.deadStones()), Integer.toString(region.size())));
        }
        return diagram.with(Mark.BLACK_TERRITORY, score.blackTerritory())
                .with(Mark.WHITE_TERRITORY, score.whiteTerritory())
                .with(Mark.DEAD, score.deadStones())
                .withLabels(sizes);
    }
}
