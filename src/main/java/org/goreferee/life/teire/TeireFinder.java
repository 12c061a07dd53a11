package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.Outlook;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.tactics.LambdaSearch;

/**
 * Plays what a professional record leaves out: the players close the borders and fill the dame, and each answers the
 * threats that this makes. A defence on a dame is free; one inside territory costs a point.
 */
public final class TeireFinder {
    private static final int MAX_CLUSTER_SIZE = 120;
    private static final float SURELY_OWNED = 0.93f;

    private final SekiAnalysis sekis;
    private final EndgameBoard endgame;
    private final Grid grid;
    private final ContestedPoints contestedPoints;
    private final Defences defences;
    private final PointSet defended;
    private final Risks risks;

    /** The open areas of an unfinished game are left as they are. */
    public TeireFinder(SekiAnalysis sekis, OpenAreas open, int toPlay, Outlook outlook) {
        this.sekis = sekis;
        grid = sekis.board().grid();
        endgame = new EndgameBoard(sekis, open.isUnfinished() ? open.points() : new PointSet(grid));
        contestedPoints = endgame.contestedPoints();
        defences = new Defences(endgame);
        defended = new PointSet(grid);
        risks = new Risks(grid);
        reserveSurePoints(open, outlook);
        int first = answerStandingThreats(toPlay);
        playClusters(solveClusters(first), first);
        answerLateThreats();
        new DefencePruner(endgame, defended, risks).dropNeedlessDefences(FalseEyes.of(sekis));
        if (!endgame.isExhausted()) {
            new Invasions(endgame, defended, risks).forestall();
        }
        contestedPoints.measure();
        noteRisksOfTheFilledBoard(open);
    }

    /** Whose territory a point is in the end, or {@link ChainBoard#EMPTY}. */
    public int owner(int point) {
        return contestedPoints.owner(point);
    }

    /** Who has put a stone on this point in playing out, or {@link ChainBoard#EMPTY}. */
    public int filledBy(int point) {
        return sekis.living().at(point) == ChainBoard.EMPTY ? endgame.living(point) : ChainBoard.EMPTY;
    }

    /** The points of their own that the players had to fill. */
    public PointSet teire() {
        PointSet teire = new PointSet(grid);
        Arrays.stream(defended.toArray())
                .filter(point -> endgame.living(point) != ChainBoard.EMPTY)
                .forEach(teire::add);
        return teire;
    }

    public Risks risks() {
        return risks;
    }

    /** Keeps each player out of the points behind a gap that are sure to be the other's, where a stone could not live. */
    private void reserveSurePoints(OpenAreas open, Outlook outlook) {
        for (int point : open.points().toArray()) {
            for (int color = ChainBoard.BLACK; color <= ChainBoard.WHITE; color++) {
                if (outlook.chanceToOwn(point, color) > SURELY_OWNED) {
                    endgame.reserve(point, color);
                }
            }
        }
    }

    /** Returns who is to move after that. */
    private int answerStandingThreats(int toPlay) {
        for (int chain : endgame.distrustDeepThreats()) {
            risks.add(RiskFactor.THREAT_LEFT_STANDING, stonesOf(chain));
        }
        boolean tookTheTurn = secure(toPlay);
        secure(ChainBoard.other(toPlay));
        return tookTheTurn ? ChainBoard.other(toPlay) : toPlay;
    }

    private List<SolvedCluster> solveClusters(int first) {
        List<SolvedCluster> solved = new ArrayList<>();
        WeakChains weakChains = new WeakChains(endgame);
        endgame.readQuickly(true);
        for (int[] points : Clusters.of(endgame, weakChains)) {
            if (points.length <= MAX_CLUSTER_SIZE && !endgame.isExhausted()) {
                solved.add(new DameSearch(endgame, new DameTree(endgame, weakChains, points), points).solve(first));
            }
            if (points.length > MAX_CLUSTER_SIZE || endgame.isExhausted()) {
                risks.add(RiskFactor.SHALLOW_SEARCH, points);
            }
            for (int point : points) {
                if (weakChains.isBeside(point)) {
                    risks.add(RiskFactor.DAME_BESIDE_WEAK_CHAIN, point);
                }
            }
        }
        endgame.readQuickly(false);
        return solved;
    }

    /** Where it matters who starts, the players take turns at the clusters, the most valuable first. */
    private void playClusters(List<SolvedCluster> clusters, int first) {
        clusters.sort(Comparator.comparingInt(cluster -> -cluster.swing()));
        int toPlay = first;
        for (SolvedCluster cluster : clusters) {
            cluster.startedBy(toPlay).turns().forEach(this::commit);
            if (cluster.swing() != 0) {
                risks.add(RiskFactor.TURN_MATTERS, cluster.points());
                toPlay = ChainBoard.other(toPlay);
            } else if (cluster.wasDisputed()) {
                risks.add(RiskFactor.DISPUTED_COUNT, cluster.points());
            }
            if (cluster.level() < DameSearch.MIN_TRUSTED_LEVEL) {
                risks.add(RiskFactor.SHALLOW_SEARCH, cluster.points());
            }
        }
    }

    private void answerLateThreats() {
        int before = endgame.moveCount();
        secure(ChainBoard.BLACK);
        secure(ChainBoard.WHITE);
        for (int number = before; number < endgame.moveCount(); number++) {
            risks.add(RiskFactor.LATE_DEFENCE, endgame.move(number));
        }
    }

    /** Answers every threat against a player, and returns whether that took a move. */
    private boolean secure(int color) {
        int before = endgame.moveCount();
        for (int chain = endgame.endangeredAnywhere(color);
                chain != Grid.NONE;
                chain = endgame.endangeredAnywhere(color)) {
            List<Turn> turns = defences.of(chain, chain, 2);
            if (turns.isEmpty()) {
                endgame.giveUpOn(chain);
                risks.add(RiskFactor.NO_DEFENCE, stonesOf(chain));
            } else {
                commit(turns.get(0));
            }
        }
        return endgame.moveCount() > before;
    }

    private void commit(Turn turn) {
        for (int point : turn.points()) {
            contestedPoints.measure();
            boolean inTerritory = contestedPoints.owner(point) == turn.color();
            if (!endgame.place(point, turn.color())) {
                continue;
            }
            if (inTerritory) {
                defended.add(point);
            } else if (turn.isDefence()) {
                risks.add(RiskFactor.FREE_DEFENCE, point);
            }
        }
    }

    private void noteRisksOfTheFilledBoard(OpenAreas open) {
        ChainBoard board = endgame.board();
        for (int point = grid.first(); point < grid.end(); point++) {
            if (open.points().contains(point)) {
                risks.add(RiskFactor.OPEN_POINT, point);
            }
            if (owner(point) != ChainBoard.EMPTY && sekis.owner(point) == ChainBoard.EMPTY) {
                risks.add(RiskFactor.NEW_TERRITORY, point);
            }
            if (ChainBoard.isStone(board.at(point)) && board.chain(point) == point) {
                noteRisksOfChain(point);
            }
        }
    }

    private void noteRisksOfChain(int chain) {
        if (sekis.isInSeki(chain)) {
            risks.add(RiskFactor.SEKI, stonesOf(chain));
        } else if (endgame.isWall(chain) && endgame.board().libertyCount(chain) <= LambdaSearch.MAX_LIBERTIES) {
            int[] stones = stonesOf(chain);
            boolean besideDead = Arrays.stream(stones).anyMatch(endgame::touchesDeadStone);
            risks.add(besideDead ? RiskFactor.SHORT_WALL_BESIDE_DEAD_STONES : RiskFactor.SHORT_WALL, stones);
        }
    }

    private int[] stonesOf(int chain) {
        int[] stones = new int[endgame.board().chainSize(chain)];
        endgame.board().stones(chain, stones, 0);
        return stones;
    }
}
