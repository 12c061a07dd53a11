package org.goreferee.formats;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goreferee.encoding.SourceText;

/**
 * A line without the blanks at its ends, or a value on it.
 *
 * @param offset where the line's text starts in the decoded file
 */
record TextLine(String text, int offset) {

    /** Far above any real header, comment or move. A longer line is no move, and its start is enough to tell. */
    static final int MAX_BYTES = 16_384;

    static final Pattern BREAK = Pattern.compile("\\r{1,2}\\n|\\r");

    /** The lines of a text, blank ones too, made as they are asked for. LF, CR and CRLF each end one. */
    static Stream<TextLine> of(SourceText text) {
        return starts(text).mapToObj(start -> at(text, start));
    }

    static IntStream starts(SourceText text) {
        return IntStream.iterate(text.skipByteOrderMark(0), start -> start < text.length(), start -> next(text, start));
    }

    /** Another text in the same place. */
    TextLine with(String value) {
        return new TextLine(value.strip(), offset);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    private static TextLine at(SourceText text, int start) {
        int end = end(text, start);
        while (end > start && SourceText.isBlank(text.at(end - 1))) {
            end--;
        }
        int first = end == start ? start : Math.min(end, text.skipBlanks(start));
        String line = text.string(first, Math.min(end, first + MAX_BYTES));
        return new TextLine(line, first);
    }

    private static int end(SourceText text, int start) {
        int at = start;
        while (at < text.length() && text.at(at) != '\n' && text.at(at) != '\r') {
            at++;
        }
        return at;
    }

    /** A file that was converted to Windows line ends twice has CR CR LF. */
    private static int next(SourceText text, int start) {
        int end = end(text, start);
        if (text.at(end) == '\r' && text.at(end + 1) == '\r' && text.at(end + 2) == '\n') {
            return end + 3;
        }
        return end + (text.at(end) == '\r' && text.at(end + 1) == '\n' ? 2 : 1);
    }
}
