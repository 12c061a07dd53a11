package org.goreferee;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;
import org.goreferee.sgf.SgfText;

/** Clean FF[4] text that the referee has written. It is immutable, and is to be stored as UTF-8. */
public final class Sgf {
    private final SgfText text;

    Sgf(SgfText text) {
        this.text = text;
    }

    /** Reads the text without copying it, which matters for a large collection. */
    public Reader reader() {
        return text.reader();
    }

    /** Writes the text as UTF-8, and leaves the stream open. */
    public void writeTo(OutputStream out) throws IOException {
        IOUtils.copy(reader(), out, StandardCharsets.UTF_8);
    }

    SgfText text() {
        return text;
    }

    /** The whole text. */
    @Override
    public String toString() {
        return text.toString();
    }
}
