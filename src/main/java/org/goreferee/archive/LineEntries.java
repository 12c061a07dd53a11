package org.goreferee.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.goreferee.encoding.SourceText;
import org.jspecify.annotations.Nullable;

/** The lines of NDJSON. Blank ones are passed over, but count, so that a name matches the line in an editor. */
final class LineEntries implements Entries {

    private final InputStream source;
    private final UnpackBudget intake;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private long number;

    LineEntries(InputStream source, UnpackBudget intake) {
        this.source = source;
        this.intake = intake;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (fill()) {
            number++;
            if (buffer[position] == '\n') {
                position++;
                continue;
            }
            byte[] line = readLine();
            if (line == null) {
                return intake.tooLarge("line " + number);
            }
            int start = new SourceText(line, line.length, "").skipBlanks(0);
            if (start < line.length) {
                return new Entry.Request(
                        "line " + number, start == 0 ? line : Arrays.copyOfRange(line, start, line.length));
            }
        }
        return null;
    }

    /** Null if the line is too long, in which case it is read to its end and dropped. */
    private byte @Nullable [] readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long length = 0;
        boolean ended = false;
        while (!ended && fill()) {
            int end = position;
            while (end < limit && buffer[end] != '\n') {
                end++;
            }
            length += end - position;
            if (length <= intake.limits().fileBytes()) {
                line.write(buffer, position, end - position);
            }
            ended = end < limit;
            position = ended ? end + 1 : end;
        }
        return length > intake.limits().fileBytes() ? null : line.toByteArray();
    }

    private boolean fill() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, source.read(buffer));
        }
        return position < limit;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
