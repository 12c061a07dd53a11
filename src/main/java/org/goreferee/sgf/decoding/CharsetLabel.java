package org.goreferee.sgf.decoding;

import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * A CA property, as found in bytes that are not decoded yet.
 *
 * @param encoding null if the text names no known charset
 */
record CharsetLabel(String text, int offset, @Nullable Encoding encoding) {

    private static final int MAX_LENGTH = 60;

    /** The first CA of a file or a game, unless it is empty. */
    static @Nullable CharsetLabel find(byte[] bytes) {
        SourceText raw = SourceText.of(bytes);
        for (int at = 1; at + 3 < bytes.length; at++) {
            if (bytes[at] == 'C' && bytes[at + 1] == 'A' && startsProperty(raw, at)) {
                int open = raw.skipBlanks(at + 2);
                int close = raw.find(']', open, Math.min(bytes.length, open + MAX_LENGTH));
                if (raw.at(open) == '[' && raw.at(close) == ']' && raw.at(close - 1) != '\\') {
                    String text = raw.latin1(open + 1, close).strip();
                    return text.isEmpty() ? null : new CharsetLabel(text, at, Encoding.named(text));
                }
            }
        }
        return null;
    }

    private static boolean startsProperty(SourceText raw, int at) {
        int before = at - 1;
        while (before > 0 && SourceText.isBlank(raw.at(before))) {
            before--;
        }
        return "(;]".indexOf(raw.at(before)) >= 0;
    }
}
