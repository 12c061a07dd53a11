package org.goreferee.sgf.decoding;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.apache.james.mime4j.codec.QuotedPrintableInputStream;
import org.goreferee.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.syntax.GameStarts;

/** Undoes the transfer encoding of a saved mail, which breaks lines inside moves and hides the charset. */
final class QuotedPrintable {

    private static final int MAX_HEADER_BYTES = 16 * 1024;
    private static final Pattern HEADER = Pattern.compile(
            "^Content-Transfer-Encoding: *quoted-printable", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    private QuotedPrintable() {}

    /** Returns the same array unless a header before the game announces the encoding. */
    static byte[] undo(byte[] file, Findings findings) {
        SourceText head = new SourceText(file, Math.min(file.length, MAX_HEADER_BYTES), "");
        if (head.at(head.skipBlanks(0)) == '('
                || !HEADER.matcher(head.latin1(0, GameStarts.next(head, 0))).find()) {
            return file;
        }
        findings.add(Code.WRAPPER_REMOVED, 0, "quoted-printable");
        try (InputStream decoded = new QuotedPrintableInputStream(new ByteArrayInputStream(file))) {
            return decoded.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
