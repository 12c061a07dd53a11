package org.goreferee.life.teire;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.ChainStatuses;
import org.goreferee.life.Doubts;
import org.goreferee.life.Kos;
import org.goreferee.life.OpenAreas;
import org.goreferee.life.Outlook;
import org.goreferee.life.RecordedGame;
import org.goreferee.life.SekiAnalysis;
import org.goreferee.life.dead.DeadStoneFinder;
import org.goreferee.life.shape.PointSet;
import org.goreferee.score.FinalPosition;

/** Prints new weights for the ranking of dame or for the risks of a count, from games counted by territory. */
final class TeireTraining {
    private final FillTraining fills = new FillTraining();
    private final RiskTraining risks = new RiskTraining();

    private TeireTraining() {}

    /** @param arguments {@code fills} or {@code risks}, a folder of games, and how many of them to use */
    public static void main(String[] arguments) throws IOException {
        boolean learnsFills = arguments[0].equals("fills");
        List<RecordedGame> games = RecordedGame.forTraining(List.of(arguments[1])).stream()
                .limit(Integer.parseInt(arguments[2]))
                .toList();
        TeireTraining training = new TeireTraining();
        games.forEach(game -> training.study(game, learnsFills));
        System.out.println(learnsFills ? training.fills.report() : training.risks.report());
    }

    /** Only a finished game with no open ko and no unclear group shows what playing out gets right. */
    private void study(RecordedGame game, boolean learnsFills) {
        ChainBoard board = ChainBoard.of(game.end().position());
        int toPlay = ChainBoard.stoneOf(game.end().toPlay());
        Outlook outlook = new Outlook(board, toPlay);
        ChainStatuses statuses = DeadStoneFinder.judge(board, outlook, true);
        Kos.leaveToTheirOwners(board, statuses);
        SekiAnalysis sekis = new SekiAnalysis(board, statuses.deadStones());
        OpenAreas open = new OpenAreas(sekis.living());
        if (open.isUnfinished()) {
            return;
        }
        if (learnsFills) {
            fills.study(sekis);
        } else if (Doubts.of(sekis, statuses.doubtfulStones(), new PointSet(board.grid()))
                        .isEmpty()
                && Arrays.stream(statuses.deadStones().toArray()).noneMatch(sekis::isInSeki)) {
            TeireFinder finder = new TeireFinder(sekis, open, toPlay, outlook);
            double error = lead(game.end(), sekis, finder) - RecordedGame.lead(game.result());
            // A half point means that the record's komi is wrong.
            if (error == Math.rint(error)) {
                risks.study(finder.risks().counts(), error == 0);
            }
        }
    }

    private static double lead(FinalPosition end, SekiAnalysis sekis, TeireFinder finder) {
        int[] points = new int[ChainBoard.WHITE + 1];
        Grid grid = sekis.board().grid();
        for (int point = grid.first(); point < grid.end(); point++) {
            points[finder.owner(point)]++;
            if (sekis.board().at(point) != sekis.living().at(point)) {
                points[ChainBoard.other(sekis.board().at(point))]++;
            }
        }
        return points[ChainBoard.BLACK]
                + end.prisoners().black()
                - points[ChainBoard.WHITE]
                - end.prisoners().white()
                - end.komi().decimal().doubleValue();
    }
}
