package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.goreferee.GameOptions;
import org.goreferee.RefereeException.InvalidOption;

/** What a diagram takes. */
@RegisterForReflection
public record DiagramRequest(
        RuleFields rules,
        SourceFields source,
        WordingFields wording,
        MoveListFields moveList,
        LineFields line,
        CountFields count,
        DrawingFields drawing)
        implements LineRequest {
    @Override
    public GameOptions options() {
        if (!count.isEmpty() && !drawing.shown().needsCount()) {
            throw new InvalidOption(
                    "show",
                    "deadStones, removal and teire change only the count. Add show=territory,dead to draw it, or leave them out.");
        }
        return new OptionsDraft(lineOptions())
                .set(drawing.untilNode(), GameOptions::withUntilNode)
                .options()
                .requireConsistent();
    }
}
