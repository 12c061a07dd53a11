package org.goreferee.encoding;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;

/** Decodes the names in one archive, which are in whatever charset its maker's system used. */
public final class FileNames {

    /** One name is little to guess from, so the names before it are heard too. */
    private static final int MAX_SAMPLE_NAMES = 8;

    /** What the zip format prescribes. It has a character for every byte, so two names never become one. */
    private static final Charset ZIP_DEFAULT = Charset.forName("IBM437");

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
        for (byte[] heard : recent) {
            sample.append(heard, 0, Math.min(heard.length, Detection.MAX_SAMPLE_BYTES / MAX_SAMPLE_NAMES))
                    .append(' ');
        }
        Encoding guess = Detection.guess(sample.toByteArray());
        return new String(name, guess.fits(name, 0, name.length) ? guess.charset() : ZIP_DEFAULT);
    }
}
