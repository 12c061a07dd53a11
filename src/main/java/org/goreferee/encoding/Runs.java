package org.goreferee.encoding;

import java.util.Iterator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The stretches of a text that need decoding. Each starts at a byte outside ASCII and ends before the next delimiter, so in SGF
 * a run is the rest of a value. They are judged one by one, because servers cut a name inside a character, and editors add
 * UTF-8 to a file in another charset.
 */
public final class Runs implements Iterable<Runs.Run> {
    /** A range of bytes. Its end is the offset of the delimiter. */
    public record Run(int start, int end) {}

    private final SourceText raw;
    private final IntPredicate isDelimiter;

    public Runs(byte[] bytes, IntPredicate isDelimiter) {
        raw = SourceText.of(bytes);
        this.isDelimiter = isDelimiter;
    }

    public byte[] bytes() {
        return raw.bytes();
    }

    @Override
    public Iterator<Run> iterator() {
        return stream().iterator();
    }

    Stream<Run> stream() {
        return Stream.iterate(runFrom(0), run -> run.start() < raw.length(), last -> runFrom(last.end()));
    }

    /** Whether a run is UTF-8 with a character of three bytes or more. Two bytes alone often look like UTF-8 by chance. */
    public boolean isUtf8(Run run) {
        return IntStream.range(run.start(), run.end()).anyMatch(at -> (raw.at(at) & 0xFF) >= 0xE0)
                && Encoding.UTF_8.fits(raw.bytes(), run.start(), run.end());
    }

    private Run runFrom(int offset) {
        int start = raw.skipAscii(offset, raw.length());
        int end = start;
        while (end < raw.length() && (raw.at(end) < 0 || !isDelimiter.test(raw.at(end)))) {
            end++;
        }
        return new Run(start, end);
    }
}
