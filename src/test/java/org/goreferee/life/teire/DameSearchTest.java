package org.goreferee.life.teire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.board.ChainBoard;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.Outlook;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.teire.DameTree.DameNode;
import org.junit.jupiter.api.Test;

class DameSearchTest {
    private static final String TWO_ATARIS = """
            . . . . X X O . . . .
            . . . . . X . O O . .
            . . . . X X O . O . .
            . . . . X O . O . . .
            . . . X X . O . . . .
            . . . . X . O . . . .""";

    @Test
    void aPlayerWhoKeepsTheInitiativeForcesBothConnections() {
        assertThat(playedOut(TWO_ATARIS, ChainBoard.BLACK).teire().points())
                .containsExactly(Point.of(7, 0), Point.of(6, 3));
        assertThat(playedOut(TWO_ATARIS, ChainBoard.WHITE).teire().size()).isLessThan(2);
    }

    @Test
    void dameWhoseCountDependsOnWhoStartsAreDoubtful() {
        Risks risks = playedOut(TWO_ATARIS, ChainBoard.BLACK).risks();

        assertThat(risks.doubtfulByTerritory().points()).contains(Point.of(5, 4));
        assertThat(risks.doubtfulByArea().points()).contains(Point.of(5, 4));
    }

    @Test
    void aPlayerMayConnectAheadOfAFillThatWouldBeSelfAtari() {
        EndgameBoard endgame = endgame("""
                . . X . X X . O . .
                . . X X O O O O . .
                . . . X O . . . . .
                . . . X O . . . . .""");
        WeakChains weakChains = new WeakChains(endgame);
        DameTree tree = new DameTree(
                endgame, weakChains, Clusters.of(endgame, weakChains).get(0));
        DameNode root = tree.root(ChainBoard.BLACK);

        assertThat(tree.hasTurn(root, 1)).isTrue();
        assertThat(root.turns)
                .extracting(Turn::firstPoint)
                .contains(endgame.grid().index(3, 0))
                .doesNotContain(endgame.grid().index(6, 0));
    }

    @Test
    void dameAtTheFarEndsOfChainsThatShareALibertyAreOneCluster() {
        EndgameBoard endgame = endgame("""
                . O . X X X . X X X . O .
                . O O O O O X O O O O O .
                . . O X X X X X X X O . .
                . . O X . . . . . X O . .
                . . O X . . . . . X O . .""");

        assertThat(Clusters.of(endgame, new WeakChains(endgame))).hasSize(1);
    }

    @Test
    void smallClustersGetTheCountOfAFullMinimaxSearch() {
        Random random = new Random(7);
        int disputed = 0;
        for (int game = 0; game < 60; game++) {
            String border = raggedBorder(random);
            EndgameBoard endgame = endgame(border);
            WeakChains weakChains = new WeakChains(endgame);
            for (int[] cluster : Clusters.of(endgame, weakChains)) {
                if (cluster.length <= 4) {
                    DameTree tree = new DameTree(endgame, weakChains, cluster);
                    SolvedCluster solved = new DameSearch(endgame, tree, cluster).solve(ChainBoard.BLACK);
                    endgame.contestedPoints().watch(cluster);
                    for (int starter = ChainBoard.BLACK; starter <= ChainBoard.WHITE; starter++) {
                        assertThat(solved.startedBy(starter).lead())
                                .as("%d starts in%n%s", starter, border)
                                .isEqualTo(minimax(endgame, tree, tree.root(starter)));
                    }
                    endgame.contestedPoints().watchAll();
                    endgame.contestedPoints().measure();
                    disputed += solved.wasDisputed() ? 1 : 0;
                }
            }
        }
        assertThat(disputed)
                .as("clusters that the ranking alone does not settle")
                .isPositive();
    }

    private static int minimax(EndgameBoard endgame, DameTree tree, DameNode node) {
        int best = node.isEnd() ? node.sign() * node.lead() : Integer.MIN_VALUE;
        for (int rank = 0; !node.isEnd() && tree.hasTurn(node, rank); rank++) {
            int start = endgame.moveCount();
            best = Math.max(best, node.sign() * minimax(endgame, tree, tree.play(node, rank)));
            endgame.takeBackTo(start);
        }
        return node.sign() * best;
    }

    /** Two walls that wander down the board, with cutting points and some dame between them. */
    private static String raggedBorder(Random random) {
        List<String> rows = new ArrayList<>();
        int middle = 5;
        for (int row = 0; row < 5; row++) {
            middle = Math.max(4, Math.min(6, middle + random.nextInt(3) - 1));
            char[] line = ".".repeat(11).toCharArray();
            line[middle - 1] = 'X';
            line[middle] = "XO..".charAt(random.nextInt(4));
            line[middle + 1] = 'O';
            line[middle - 2] = random.nextBoolean() ? 'X' : '.';
            line[middle + 2] = random.nextBoolean() ? 'O' : '.';
            rows.add(new String(line));
        }
        return String.join("\n", rows);
    }

    private static TeireFinder playedOut(String diagram, int toPlay) {
        SekiAnalysis sekis = allAlive(diagram);
        return new TeireFinder(sekis, new OpenAreas(sekis.living()), toPlay, new Outlook(sekis.board(), toPlay));
    }

    private static EndgameBoard endgame(String diagram) {
        SekiAnalysis sekis = allAlive(diagram);
        return new EndgameBoard(sekis, new PointSet(sekis.board().grid()));
    }

    private static SekiAnalysis allAlive(String diagram) {
        ChainBoard board = ChainBoard.of(Position.parse(diagram.lines().toList()));
        return new SekiAnalysis(board, new PointSet(board.grid()));
    }
}
