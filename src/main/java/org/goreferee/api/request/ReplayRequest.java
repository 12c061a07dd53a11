package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.goreferee.GameOptions;

/** What a replay takes. */
@RegisterForReflection
public record ReplayRequest(
        RuleFields rules,
        SourceFields source,
        WordingFields wording,
        MoveListFields moveList,
        LineFields line,
        ExtraFields extras)
        implements LineRequest {
    @Override
    public GameOptions options() {
        return extras.addTo(lineOptions()).requireConsistent();
    }
}
