package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.goreferee.GameOptions;

/** What a score takes. */
@RegisterForReflection
public record ScoreRequest(
        RuleFields rules,
        SourceFields source,
        WordingFields wording,
        MoveListFields moveList,
        LineFields line,
        CountFields count,
        ExtraFields extras)
        implements LineRequest {
    @Override
    public GameOptions options() {
        count.requireConsistent();
        return extras.addTo(lineOptions()).requireConsistent();
    }
}
