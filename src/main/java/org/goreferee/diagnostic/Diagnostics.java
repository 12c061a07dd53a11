package org.goreferee.diagnostic;

import java.util.List;
import java.util.Map;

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
}
