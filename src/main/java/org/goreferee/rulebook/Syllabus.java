package org.goreferee.rulebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Count.Tally;
import org.goreferee.Point;
import org.goreferee.Quarters;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.Suicide;
import org.goreferee.Variant;
import org.goreferee.Variant.Counting;
import org.goreferee.Variant.Ending;
import org.goreferee.rules.Handicap;
import org.goreferee.score.Score;

/** Which lessons a variant needs. They are chosen by the switches that drive the engine, so the two cannot part. */
final class Syllabus {
    private static final int MIN_HANDICAP_STONES = 2;

    private final Variant variant;

    private Syllabus(Variant variant) {
        this.variant = variant;
    }

    static List<Lesson> of(Variant variant) {
        return new Syllabus(variant).lessons();
    }

    private List<Lesson> lessons() {
        List<Lesson> lessons = new ArrayList<>(List.of(goal(), stones(), liberties(), capture(), atari(), suicide()));
        // Where the first capture ends the game, no position can come back.
        if (variant.captureTarget() != 1) {
            lessons.add(ko());
        }
        if (variant.isCaptureGame()) {
            lessons.add(tips());
        } else {
            lessons.addAll(List.of(counting(), end(), life(), seki(), komi(), handicap(), countedGame()));
            if (liftsDeadStones()) {
                lessons.add(gameWithDeadStones());
            }
        }
        return lessons;
    }

    private Lesson goal() {
        Lesson goal = Lesson.on("goal").saying("intro." + variant.id(), Map.of("komi", List.of(variant.komi())));
        return switch (variant.captureTarget()) {
            case 0 -> goal.saying("points");
            case 1 -> goal.saying("first-capture");
            default -> goal.saying("captures", Map.of("target", figure(variant.captureTarget())));
        };
    }

    private Lesson stones() {
        return Lesson.on("stones")
                .saying("turns")
                .sayingIf(variant.isCaptureGame(), "no-passing")
                .showing(Example.EMPTY_BOARD, Example.FIRST_MOVES);
    }

    private static Lesson liberties() {
        return Lesson.on("liberties")
                .saying("liberties")
                .saying("chains")
                .showing(Example.LIBERTIES, Example.CHAIN, Example.DIAGONAL);
    }

    private static Lesson capture() {
        return Lesson.on("capture")
                .saying("rule")
                .showing(Example.CAPTURE_BEFORE, Example.CAPTURE_AFTER)
                .showing(Example.CHAIN_CAPTURE_BEFORE, Example.CHAIN_CAPTURE_AFTER);
    }

    private static Lesson atari() {
        return Lesson.on("atari").saying("rule").showing(Example.ATARI, Example.ESCAPE);
    }

    private Lesson suicide() {
        boolean allowed = variant.suicide() == Suicide.ALLOWED;
        return Lesson.on("suicide")
                .saying(variant.suicide().id())
                .saying("capture-first")
                .showing(Example.LONE_SUICIDE)
                .showing(allowed ? Example.CHAIN_SUICIDE_ALLOWED : Example.CHAIN_SUICIDE_FORBIDDEN)
                .showing(Example.CAPTURE_FIRST_BEFORE, Example.CAPTURE_FIRST_AFTER);
    }

    private static Lesson tips() {
        return Lesson.on("tips").saying("capture").saying("escape").showing(Example.TIP_CAPTURE, Example.TIP_ESCAPE);
    }

    private Lesson ko() {
        Lesson ko = Lesson.on("ko")
                .saying("shape")
                .saying(variant.ko().id())
                .saying("elsewhere")
                .showing(Example.KO_BEFORE, Example.KO_TAKEN, Example.KO_THREAT, Example.KO_RETAKEN);
        if (variant.isCaptureGame() || variant == Variant.BASIC) {
            return ko;
        }
        Example verdict =
                switch (variant.ko()) {
                    case SIMPLE -> Example.CYCLE_SIMPLE;
                    case POSITIONAL -> Example.CYCLE_POSITIONAL;
                    case SITUATIONAL -> Example.CYCLE_SITUATIONAL;
                };
        return ko.showing(Example.CYCLE, verdict);
    }

    private Lesson counting() {
        return Lesson.on("counting", "rules.counting." + countingId() + ".title")
                .saying("surround")
                .saying(countingId())
                .sayingIf(variant == Variant.BASIC, "basic")
                .showing(Example.TERRITORY);
    }

    private Lesson end() {
        String twoPasses =
                switch (variant.ending()) {
                    case AGREEMENT -> "agreement";
                    case AGREEMENT_EITHER_RESUMES -> "either-resumes";
                    default -> "final";
                };
        return Lesson.on("end").saying("pass").saying(twoPasses).sayingIf(variant == Variant.AGA, "pass-stones");
    }

    private Lesson life() {
        Lesson life = Lesson.on("life")
                .saying("group")
                .saying("eyes")
                .saying("false-eye")
                .showing(Example.TWO_EYES, Example.GROUP, Example.ONE_EYE, Example.FALSE_EYE);
        return liftsDeadStones()
                ? life.saying("dead." + countingId()).showing(Example.DEAD_STONE)
                : life.saying("all-alive").showing(Example.UNLIFTED_STONE);
    }

    private Lesson seki() {
        return Lesson.on("seki").saying("shape").saying(countingId()).showing(Example.SEKI);
    }

    private Lesson komi() {
        boolean whole = variant.komi().decimal().scale() == 0;
        return Lesson.on("komi")
                .saying("rule", Map.of("komi", List.of(variant.komi())))
                .saying(whole ? "draw" : "no-draw");
    }

    private Lesson handicap() {
        Map<String, List<Quarters>> figures = Map.of(
                "fewest", figure(MIN_HANDICAP_STONES),
                "most", figure(Handicap.maxFixed(BoardSize.STANDARD)),
                "komi", List.of(variant.handicapKomi()));
        return Lesson.on("handicap")
                .saying("rule", figures)
                .saying(variant.placement().id())
                .sayingIf(variant.compensation() == Compensation.EVERY_STONE, "every-stone")
                .sayingIf(variant.compensation() == Compensation.ALL_BUT_ONE_STONE, "all-but-one-stone")
                .showing(Example.FOUR_STONES, Example.NINE_STONES);
    }

    private Lesson countedGame() {
        Score score = new PlayedExample(Example.COUNTED_GAME, variant).score();
        return Lesson.on("example")
                .saying("position")
                .saying(tallyName(Color.BLACK), figures(score.black(), score.blackTerritory()))
                .saying(tallyName(Color.WHITE), figures(score.white(), score.whiteTerritory()))
                .saying("result", Map.of("margin", List.of(score.margin())))
                .showing(Example.COUNTED_GAME);
    }

    private Lesson gameWithDeadStones() {
        Score score = new PlayedExample(Example.GAME_WITH_DEAD_STONES, variant).score();
        Map<String, List<Quarters>> black = figures(score.black(), score.blackTerritory());
        Map<String, List<Quarters>> white = figures(score.white(), score.whiteTerritory());
        Lesson lesson = Lesson.on("second-example").saying("position");
        Lesson counted = variant.counting() == Counting.TERRITORY
                ? lesson.saying("black", black).saying("white", white)
                : lesson.saying("area")
                        .repeating("rules.example.black.area", black)
                        .repeating("rules.example.white.area", white);
        return counted.repeating("rules.example.result", Map.of("margin", List.of(score.margin())))
                .showing(Example.GAME_WITH_DEAD_STONES);
    }

    private boolean liftsDeadStones() {
        return variant.ending() != Ending.FINAL_PASSES_ALL_ALIVE;
    }

    private String tallyName(Color color) {
        return color.id() + "." + countingId();
    }

    private String countingId() {
        return variant.counting().id();
    }

    private static Map<String, List<Quarters>> figures(Tally tally, List<Point> territory) {
        List<Quarters> areas = TerritoryRegion.split(territory).stream()
                .map(region -> Quarters.ofPoints(region.size()))
                .toList();
        List<Quarters> terms = Stream.of(
                        Quarters.ofPoints(tally.territory()),
                        Quarters.ofPoints(tally.stones()),
                        Quarters.ofPoints(tally.prisoners()),
                        Quarters.ofPoints(tally.deadPrisoners()),
                        tally.komi())
                .filter(term -> term.signum() != 0)
                .toList();
        return Map.of(
                "areas", areas, "territory", figure(tally.territory()), "sum", terms, "total", List.of(tally.total()));
    }

    private static List<Quarters> figure(int number) {
        return List.of(Quarters.ofPoints(number));
    }
}
