package org.goreferee.life.dead;

import org.goreferee.board.ChainBoard;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.fight.Answer;
import org.goreferee.life.fight.Race;
import org.goreferee.life.shape.PointSet;

/** Describes a suspect under a marking to the {@link MarkingModel}. A change here needs a new training run. */
final class MarkingFeatures {
    static final int COUNT = 43;

    private final Suspect suspect;
    private final Marking marking;
    private final ChainBoard board;
    private final SekiAnalysis sekis;
    private final float[] values = new float[COUNT];
    private int count;

    private MarkingFeatures(Suspect suspect, Marking marking) {
        this.suspect = suspect;
        this.marking = marking;
        board = marking.board();
        sekis = marking.sekis();
    }

    static float[] of(Suspect suspect, Marking marking, int dame) {
        MarkingFeatures features = new MarkingFeatures(suspect, marking);
        features.addEvidence();
        features.addStones();
        features.addArea();
        features.addGroup();
        features.addCount(dame);
        features.addLimitsOfReading();
        return features.values;
    }

    private void addEvidence() {
        FightReading reading = suspect.reading();
        float survival = suspect.chanceToLive();
        add(true);
        add(2 * survival - 1);
        add((float) StrictMath.log((survival + 0.02) / (1.02 - survival)) / 2);
        add(suspect.isReadOut() ? 0 : suspect.survivalFirst() - suspect.survivalSecond());
        add(reading.isDead());
        add(reading.isDead() && reading.isClosed());
        add(reading.isAlive());
        add(reading.isAlive() && reading.isClosed());
        add(reading.capture() == Answer.REACHED && !reading.isDead());
        add(reading.captureSecond() == Answer.FAILED && !reading.isAlive());
        add(reading.makesTwoEyes());
        add(reading.twoEyes() == Answer.FAILED);
        add(suspect.isInsideEye());
        add(reading.raceMargin() == Race.NO_RIVAL ? 0 : Math.max(-1, Math.min(1, (reading.raceMargin() + 0.5f) / 3)));
    }

    private void addStones() {
        int head = suspect.head();
        addCount(suspect.stones().length);
        addCount(suspect.stones().length - board.chainSize(head));
        addCount(board.libertyCount(head));
        add(board.libertyCount(head) == 1);
        add(suspect.stones().length == 1);
    }

    /** What lies in the regions that the suspect stands in or touches. */
    private void addArea() {
        int enemy = ChainBoard.other(suspect.color());
        PointSet area = marking.areaOf(suspect.stones());
        int[] owned = new int[3];
        int open = 0;
        int strays = 0;
        int prisoners = 0;
        int weakEnemies = 0;
        int fewestLiberties = 8;
        for (int point : area.toArray()) {
            if (sekis.living().at(point) == ChainBoard.EMPTY) {
                boolean isStone = board.at(point) != ChainBoard.EMPTY;
                owned[sekis.owner(point)]++;
                open += marking.open().points().contains(point) ? 1 : 0;
                strays += isStone && sekis.owner(point) != ChainBoard.other(board.at(point)) ? 1 : 0;
                prisoners += board.at(point) == enemy ? 1 : 0;
            }
            for (int side = 0; side < 4; side++) {
                int beside = point + board.grid().step(side);
                if (sekis.living().at(beside) == enemy) {
                    weakEnemies += sekis.eyes(beside) < 2 ? 1 : 0;
                    if (board.at(point) == suspect.color()) {
                        fewestLiberties = Math.min(fewestLiberties, board.libertyCount(beside));
                    }
                }
            }
        }
        addCount(owned[suspect.color()]);
        addCount(owned[enemy]);
        addCount(owned[ChainBoard.EMPTY]);
        add(owned[ChainBoard.EMPTY] > 0);
        addCount(open);
        add(open > 0);
        addCount(strays);
        add(strays > 0);
        addCount(prisoners);
        add(weakEnemies > 0);
        addCount(fewestLiberties);
    }

    private void addGroup() {
        int head = suspect.head();
        boolean lives = !marking.dead().contains(head);
        int eyes = lives ? sekis.eyes(head) : -1;
        add(sekis.isInSeki(head));
        add(sekis.isInSeki(head) && suspect.reading().makesTwoEyes());
        add(!sekis.isInSeki(head) && suspect.reading().twoEyes() == Answer.FAILED);
        add(eyes == 0);
        add(eyes == 1);
        add(eyes >= 2);
        add(eyes >= 3);
        add(lives && eyes < 2 && !sekis.isInSeki(head));
        addCount(lives ? sekis.territory(head) : 0);
        addCount(lives ? Math.max(0, sekis.stones(head) - suspect.stones().length) : 0);
    }

    /** What tells against the reading. */
    private void addLimitsOfReading() {
        add(suspect.reading().isUnfinished());
        add(suspect.reading().isDead() && suspect.isSmall());
    }

    private void add(float value) {
        values[count++] = value;
    }

    private void add(boolean holds) {
        add(holds ? 1f : 0f);
    }

    private void addCount(int number) {
        add((float) StrictMath.log1p(number) / 2);
    }
}
