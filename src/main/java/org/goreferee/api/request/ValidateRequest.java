package org.goreferee.api.request;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.goreferee.GameOptions;

/** What a validation takes. */
@RegisterForReflection
public record ValidateRequest(RuleFields rules, SourceFields source, WordingFields wording, CheckFields checks)
        implements GameRequest {
    @Override
    public GameOptions options() {
        return checks.addTo(rules.options()).requireConsistent();
    }
}
