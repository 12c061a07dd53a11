package org.goreferee.diagnostic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.goreferee.Code;

/** Collects findings by their offset in a text. Only the first hundred of each code are kept, and the rest are counted, which bounds the memory. */
public final class Findings {

    public static final int LISTED_PER_CODE = 100;

    private static final int MAX_ARGUMENT_LENGTH = 60;
    private static final Code[] CODES = Code.values();

    private final List<Finding> listed = new ArrayList<>();
    private final int[] counts = new int[CODES.length];
    private final int quota;

    public Findings() {
        this(LISTED_PER_CODE);
    }

    private Findings(int quota) {
        this.quota = quota;
    }

    /** For reading something again whose findings are already known. */
    public static Findings discarding() {
        return new Findings(0);
    }

    public void add(Code code, int offset, String... arguments) {
        if (counts[code.ordinal()]++ < quota) {
            listed.add(finding(code, offset, arguments));
        }
    }

    /** A finding whose arguments are fit for a message. */
    public static Finding finding(Code code, int offset, String... arguments) {
        return new Finding(
                code, offset, Arrays.stream(arguments).map(Findings::excerpt).toList());
    }

    /** Takes a finding of another collector. */
    public void add(Finding finding) {
        if (counts[finding.code().ordinal()]++ < quota) {
            listed.add(finding);
        }
    }

    /** Takes what another collector found, and its count of the rest. */
    public Findings addAll(FindingList found) {
        found.listed().forEach(this::add);
        found.omitted().forEach((code, count) -> counts[code.ordinal()] += count);
        return this;
    }

    public void addAll(Findings other) {
        addAll(other.toList());
    }

    /** A collector that starts with all that this one holds. */
    public Findings copy() {
        return new Findings(quota).addAll(toList());
    }

    public FindingList toList() {
        return new FindingList(Collections.unmodifiableList(inFileOrder()), omitted());
    }

    public List<Finding> inFileOrder() {
        List<Finding> sorted = new ArrayList<>(listed);
        sorted.sort(Comparator.comparingInt(Finding::offset));
        return sorted;
    }

    public Map<Code, Integer> omitted() {
        Map<Code, Integer> omitted = new EnumMap<>(Code.class);
        for (Code code : CODES) {
            if (counts[code.ordinal()] > quota) {
                omitted.put(code, counts[code.ordinal()] - quota);
            }
        }
        return Collections.unmodifiableMap(omitted);
    }

    /** Users' text goes into messages, so it is kept short and on one line. */
    private static String excerpt(String text) {
        StringBuilder excerpt = new StringBuilder();
        int at = 0;
        while (at < text.length() && at < MAX_ARGUMENT_LENGTH) {
            int character = text.codePointAt(at);
            excerpt.appendCodePoint(Character.isISOControl(character) ? ' ' : character);
            at += Character.charCount(character);
        }
        return at < text.length() ? excerpt + "…" : excerpt.toString();
    }

    public boolean has(Code code) {
        return counts[code.ordinal()] > 0;
    }
}
