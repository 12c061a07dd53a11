package org.goreferee.diagnostic;

import java.util.List;
import java.util.Map;
import org.goreferee.Code;

/**
 * What a reader found.
 *
 * @param listed in file order
 * @param omitted how many more there are of each code
 */
public record FindingList(List<Finding> listed, Map<Code, Integer> omitted) {
    public static final FindingList NONE = new FindingList(List.of(), Map.of());

    public boolean has(Code code) {
        return listed.stream().anyMatch(finding -> finding.code() == code);
    }
}
