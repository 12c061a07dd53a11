package org.goreferee.http.head;

import jakarta.ws.rs.NotAcceptableException;
import jakarta.ws.rs.core.MediaType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An Accept header, weighed as RFC 9110 has it. Quarkus takes {@code q=0} for a wish, and fails on an empty header. */
public record Accept(String header) {

    private record Range(MediaType type, double weight) {
        int wildcards() {
            return (type.isWildcardType() ? 1 : 0) + (type.isWildcardSubtype() ? 1 : 0);
        }
    }

    private record Match(String type, Range range) {
        double weight() {
            return range.weight();
        }
    }

    /**
     * The offered type with the highest weight. Of equals, the one named more exactly wins, then the one named first.
     *
     * @throws NotAcceptableException if the client takes none
     */
    public String choose(String... offered) {
        if (header.isBlank()) {
            return offered[0];
        }
        List<Range> ranges = Arrays.stream(header.split(","))
                .flatMap(Accept::parse)
                .sorted(Comparator.comparingInt(Range::wildcards))
                .toList();
        return Stream.of(offered)
                .flatMap(type -> closest(type, ranges).map(range -> new Match(type, range)).stream())
                .filter(match -> match.weight() > 0)
                .min(Comparator.comparingDouble(Match::weight)
                        .reversed()
                        .thenComparingInt(match -> ranges.indexOf(match.range())))
                .map(Match::type)
                .orElseThrow(NotAcceptableException::new);
    }

    private static Optional<Range> closest(String offered, List<Range> mostExactFirst) {
        MediaType type = MediaType.valueOf(offered);
        return mostExactFirst.stream()
                .filter(range -> range.type().isCompatible(type))
                .findFirst();
    }

    /** One malformed item does not spoil the others. */
    private static Stream<Range> parse(String item) {
        try {
            MediaType type = MediaType.valueOf(item.strip());
            return Stream.of(
                    new Range(type, Double.parseDouble(type.getParameters().getOrDefault("q", "1"))));
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Stream.empty();
        }
    }
}
