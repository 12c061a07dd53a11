package org.goreferee.life.teire;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns to the end of a cluster, and Black's lead in territory after them. */
record FillSequence(int lead, @Nullable Turn turn, @Nullable FillSequence rest) {
    static FillSequence end(int lead) {
        return new FillSequence(lead, null, null);
    }

    List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        for (FillSequence line = this; line != null && line.turn != null; line = line.rest) {
            turns.add(line.turn);
        }
        return turns;
    }
}
