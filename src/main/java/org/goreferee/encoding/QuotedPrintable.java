package org.goreferee.encoding;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.SourceText;
import org.goreferee.sgf.syntax.Utf8Buffer;

/** Undoes the transfer encoding of a saved mail, which breaks lines inside moves and hides the charset. */
final class QuotedPrintable {

    private static final int HEADER_BYTES = 16 * 1024;
    private static final Pattern HEADER = Pattern.compile(
            "^Content-Transfer-Encoding: *quoted-printable", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    private QuotedPrintable() {}

    /** Returns the same array unless a header before the game announces the encoding. */
    static byte[] undo(byte[] file, Findings findings) {
        SourceText head = new SourceText(file, Math.min(file.length, HEADER_BYTES), "");
        if (head.at(head.skipBlanks(0)) == '(') {
            return file;
        }
        Matcher header = HEADER.matcher(head.latin1(0, GameStarts.next(head, 0)));
        if (!header.find()) {
            return file;
        }
        findings.add(Code.WRAPPER_REMOVED, 0, "quoted-printable mail");
        SourceText mail = new SourceText(file, file.length, "");
        Utf8Buffer out = new Utf8Buffer(file.length).append(file, 0, header.end());
        int at = header.end();
        while (at < file.length) {
            int high = Character.digit(mail.at(at + 1), 16);
            int low = Character.digit(mail.at(at + 2), 16);
            if (file[at] == '=' && high >= 0 && low >= 0) {
                out.append(high << 4 | low);
                at += 3;
            } else if (file[at] == '=' && (mail.at(at + 1) == '\n' || mail.at(at + 1) == '\r')) {
                at += mail.at(at + 1) == '\r' && mail.at(at + 2) == '\n' ? 3 : 2;
            } else {
                out.append(file[at++]);
            }
        }
        return out.toByteArray();
    }
}
