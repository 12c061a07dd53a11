package org.goreferee.record;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Place;
import org.goreferee.diagnostic.Finding;
import org.jspecify.annotations.Nullable;

/** Goes through a game once, in file order, to give each finding its path and move number. */
final class Locator {
    /** A fork on the way to the current node. */
    private record ForkTaken(int fork, int movesBefore, int child) {}

    private final GameRecord game;
    private final List<ForkTaken> branches = new ArrayList<>();
    private int node = TreeShape.NONE;
    private int moves;

    Locator(GameRecord game) {
        this.game = game;
    }

    List<Diagnostic> locate(List<Finding> findings) {
        GameRecord.Origin origin = game.origin();
        int number = origin == null ? 1 : origin.choice().number();
        List<Diagnostic> diagnostics = new ArrayList<>(findings.size());
        for (Finding finding : findings) {
            Place place = game.placeOf(finding.offset());
            int target = game.tree().nodeAt(finding.offset());
            if (target == TreeShape.NONE || (origin != null && finding.offset() > origin.endOffset())) {
                diagnostics.add(new Diagnostic(finding.code(), place, null, null, null, finding.arguments()));
            } else {
                advanceTo(target);
                Integer move = game.tree().move(node) == null ? null : moves;
                diagnostics.add(new Diagnostic(finding.code(), place, number, path(), move, finding.arguments()));
            }
        }
        return List.copyOf(diagnostics);
    }

    private void advanceTo(int target) {
        TreeShape shape = game.tree().shape();
        while (node < target) {
            int parent = shape.parent(++node);
            if (parent != TreeShape.NONE && shape.isFork(parent)) {
                enterVariation(parent);
            }
            moves += game.tree().move(node) == null ? 0 : 1;
        }
    }

    private void enterVariation(int fork) {
        ForkTaken left = new ForkTaken(fork, moves, 0);
        if (fork != node - 1) {
            do {
                left = branches.remove(branches.size() - 1);
            } while (left.fork() != fork);
        }
        moves = left.movesBefore();
        branches.add(new ForkTaken(fork, moves, left.child() + 1));
    }

    private @Nullable List<Integer> path() {
        int length = branches.size();
        while (length > 0 && branches.get(length - 1).child() == 1) {
            length--;
        }
        return length > Diagnostic.MAX_PATH
                ? null
                : branches.subList(0, length).stream().map(ForkTaken::child).toList();
    }
}
