package org.goreferee.sgf;

import java.util.ArrayList;
import java.util.List;
import org.goreferee.sgf.syntax.Utf8Buffer;

/** Written text, kept in pieces. Decoding one large buffer at the end would briefly take five times its size. */
final class Output {

    private static final int PIECE_BYTES = 1 << 16;

    private final List<String> pieces = new ArrayList<>();
    private final Utf8Buffer pending = new Utf8Buffer(4096);
    private int length;

    /** In bytes of UTF-8. */
    int length() {
        return length;
    }

    Output append(char ascii) {
        pending.append(ascii);
        length++;
        return this;
    }

    Output append(String ascii) {
        pending.append(ascii);
        length += ascii.length();
        return this;
    }

    void append(Utf8Buffer text) {
        length += text.length();
        if (pending.length() + text.length() <= PIECE_BYTES) {
            pending.append(text);
            return;
        }
        pending.decodeInto(pieces, PIECE_BYTES);
        pending.truncate(0);
        text.decodeInto(pieces, PIECE_BYTES);
    }

    String finish() {
        pending.decodeInto(pieces, PIECE_BYTES);
        return String.join("", pieces);
    }
}
