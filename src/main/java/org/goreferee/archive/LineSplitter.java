package org.goreferee.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.time.Instant;
import java.util.Arrays;
import org.goreferee.encoding.SourceText;

/** The lines of NDJSON. Blank lines are passed over, but count, so that a name matches an editor's line. */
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
     * Whether the text starts with JSON.
     *
     * @throws NotABatchException for a JSON array
     */
    static boolean isNdjson(byte[] head) {
        SourceText text = SourceText.of(head);
        int first = text.skipBlanks(0);
        if (text.at(first) == '[' && text.at(text.skipBlanks(first + 1)) == '{') {
            throw new NotABatchException("a JSON array, where NDJSON has one request on each line and no brackets");
        }
        return text.at(first) == '{';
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
        byte[] line = rest.readNBytes(limits.fileBytes() + 1);
        if (line.length > limits.fileBytes()) {
            sink.offerContent(name, Instant.EPOCH, new SequenceInputStream(new ByteArrayInputStream(line), rest));
            rest.transferTo(OutputStream.nullOutputStream());
            sink.accept(limits.tooLarge(name));
            return;
        }
        SourceText text = SourceText.of(line);
        int start = text.skipBlanks(0);
        if (start < line.length) {
            sink.accept(new Entry.RequestLine(name, start == 0 ? line : Arrays.copyOfRange(line, start, line.length)));
        }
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
