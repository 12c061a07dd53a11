package org.goreferee.diagnostic;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goreferee.Code;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Severity;

/**
 * The findings of a file or a game.
 *
 * @param listed in file order
 * @param omitted how many more there are of each code, in the order of the codes
 */
public record Diagnostics(List<Diagnostic> listed, Map<Code, Integer> omitted) {

    public boolean has(Severity severity) {
        for (Diagnostic diagnostic : listed) {
            if (diagnostic.severity() == severity) {
                return true;
            }
        }
        return false;
    }

    public Diagnostics without(Set<Code> ignored) {
        if (ignored.isEmpty()) {
            return this;
        }
        Map<Code, Integer> rest = new LinkedHashMap<>(omitted);
        rest.keySet().removeAll(ignored);
        return new Diagnostics(
                listed.stream().filter(found -> !ignored.contains(found.code())).toList(),
                Collections.unmodifiableMap(rest));
    }
}
