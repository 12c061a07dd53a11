package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.goreferee.GameOptions;

/** What a cleaning takes. It works on whole files, so {@code game} is refused. */
@RegisterForReflection
public record CleanRequest(RuleFields rules, SourceFields source, WordingFields wording, CleanFields cleaning)
        implements GameRequest {
    @Override
    public GameOptions options() {
        return cleaning.addTo(rules.options()).requireConsistent();
    }
}
