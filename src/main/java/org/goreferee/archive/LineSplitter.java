package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.syntax.GameStarts;

/** The lines of NDJSON. Blank lines and comments are passed over, but count, so that a name matches an editor's line. */
final class LineSplitter {

    private final InputStream source;
    private final ArchiveLimits limits;
    private final EntrySink sink;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int length;

    LineSplitter(InputStream source, ArchiveLimits limits, EntrySink sink) {
        this.source = source;
        this.limits = limits;
        this.sink = sink;
    }

    /**
     * Whether a line of JSON comes before any game, be it under a comment or a title.
     *
     * @throws BatchRefusedException for a JSON array
     */
    static boolean isNdjson(byte[] head) {
        SourceText text = SourceText.of(head);
        int first = text.skipBlanks(0);
        for (int start = first, end; start < head.length; start = text.skipBlanks(end)) {
            end = lineEnd(head, start, head.length);
            byte second = text.at(text.skipBlanks(start + 1));
            if (head[start] == '[' && second == '{') {
                throw BatchRefusedException.ofKind(
                        "a JSON array, where NDJSON has one request on each line and no brackets");
            }
            if (head[start] == '{' && (start == first || second == '"')) {
                return true;
            }
            if (!isComment(text, start) && GameStarts.next(new SourceText(head, end, ""), start) < end) {
                return false;
            }
        }
        return false;
    }

    void read() throws IOException {
        for (long number = 1; fill(); number++) {
            if (buffer[position] != '\n') {
                readLine("line " + number);
            }
            if (fill()) {
                position++;
            }
        }
    }

    private void readLine(String name) throws IOException {
        InputStream rest = new RestOfLine();
        byte[] line = EntryBytes.read(rest, limits, sink);
        if (line.length > limits.fileBytes()) {
            sink.offerContent(name, Modified.UNKNOWN, EntryBytes.join(line, rest));
            rest.transferTo(OutputStream.nullOutputStream());
            sink.accept(limits.tooLarge(name));
            return;
        }
        SourceText text = SourceText.of(line);
        int start = text.skipBlanks(0);
        if (start < line.length && !isComment(text, start)) {
            sink.accept(new Entry.RequestLine(name, start == 0 ? line : Arrays.copyOfRange(line, start, line.length)));
        }
    }

    private static boolean isComment(SourceText text, int start) {
        return text.at(start) == '#' || (text.at(start) == '/' && text.at(start + 1) == '/');
    }

    private static int lineEnd(byte[] bytes, int from, int to) {
        int end = from;
        while (end < to && bytes[end] != '\n') {
            end++;
        }
        return end;
    }

    private boolean fill() throws IOException {
        if (position == length) {
            position = 0;
            length = Math.max(0, source.read(buffer));
        }
        return position < length;
    }

    /** Ends before the line feed. */
    private final class RestOfLine extends BlockStream {
        @Override
        int readBlock(byte[] target, int offset, int wanted) throws IOException {
            if (!fill() || buffer[position] == '\n') {
                return -1;
            }
            int count = lineEnd(buffer, position, Math.min(length, position + wanted)) - position;
            System.arraycopy(buffer, position, target, offset, count);
            position += count;
            return count;
        }
    }
}
