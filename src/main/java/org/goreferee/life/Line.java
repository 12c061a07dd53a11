package org.goreferee.life;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns to the end of a cluster, and Black's lead in territory after them. */
record Line(int lead, @Nullable Turn turn, @Nullable Line rest) {
    static Line end(int lead) {
        return new Line(lead, null, null);
    }

    List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        for (Line line = this; line != null && line.turn != null; line = line.rest) {
            turns.add(line.turn);
        }
        return turns;
    }
}
