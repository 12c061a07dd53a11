package org.goreferee.diagnostic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.goreferee.Code;
import org.goreferee.Diagnostic;

/** Gathers the diagnostics of several games, in file order. Past the quota of a code they are only counted. */
public final class DiagnosticCollector {
    private final List<Diagnostic> listed = new ArrayList<>();
    private final Map<Code, Integer> counts = new EnumMap<>(Code.class);

    /** Only the findings that will be listed are located, since that takes a walk through their game. */
    public void add(FindingList found, Function<List<Finding>, List<Diagnostic>> locate) {
        List<Finding> wanted = new ArrayList<>();
        for (Finding finding : found.listed()) {
            if (count(finding.code())) {
                wanted.add(finding);
            }
        }
        listed.addAll(locate.apply(wanted));
        addOmitted(found.omitted());
    }

    public void add(Diagnostics later) {
        for (Diagnostic diagnostic : later.listed()) {
            if (count(diagnostic.code())) {
                listed.add(diagnostic);
            }
        }
        addOmitted(later.omitted());
    }

    public void addOmitted(Map<Code, Integer> omitted) {
        omitted.forEach((code, count) -> counts.merge(code, count, Integer::sum));
    }

    public Diagnostics toDiagnostics() {
        Map<Code, Integer> omitted = new EnumMap<>(counts);
        listed.forEach(diagnostic -> omitted.merge(diagnostic.code(), -1, Integer::sum));
        omitted.values().removeIf(count -> count == 0);
        return new Diagnostics(List.copyOf(listed), Collections.unmodifiableMap(omitted));
    }

    private boolean count(Code code) {
        return counts.merge(code, 1, Integer::sum) <= Findings.LISTED_PER_CODE;
    }
}
