package org.goreferee.encoding;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;

/** Decodes the names in one archive, which are in whatever charset its maker's system used. */
public final class FileNames {
    /** One name is little to guess from, so the names before it count too. */
    private static final int MAX_SAMPLE_NAMES = 8;

    private static final int MAX_SAMPLE_BYTES_OF_NAME = 512;

    private final Deque<byte[]> recent = new ArrayDeque<>();

    public String decode(byte[] name) {
        if (Encoding.UTF_8.fits(name, 0, name.length)) {
            return new String(name, StandardCharsets.UTF_8);
        }
        if (recent.size() == MAX_SAMPLE_NAMES) {
            recent.removeLast();
        }
        recent.addFirst(name);
        Utf8Buffer sample = new Utf8Buffer(name.length);
        recent.forEach(known -> sample.append(known, 0, Math.min(known.length, MAX_SAMPLE_BYTES_OF_NAME))
                .append('\n'));
        Encoding choice = CharsetChoice.of(new Runs(sample.toByteArray(), value -> value == '\n'), null, null)
                .encoding();
        // IBM437 is the zip format's default. It has a character for every byte, so two names never become one.
        return new String(name, choice.fits(name, 0, name.length) ? choice.charset() : Charset.forName("IBM437"));
    }
}
