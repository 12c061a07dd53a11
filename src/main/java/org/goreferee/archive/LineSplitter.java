package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.goreferee.FileScan;

/** Makes an entry of each line of NDJSON. Blank lines and comments are skipped, but lines are numbered as in an editor. */
final class LineSplitter {

    /** White space, padding, and the byte order mark of each file that was joined into this one. */
    private static final Pattern BLANKS = Pattern.compile("[\\x00- \uFEFF]*+");

    private final InputStream source;
    private final FileLoader loader;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int length;

    LineSplitter(InputStream source, FileLoader loader) {
        this.source = source;
        this.loader = loader;
    }

    /**
     * Whether a line of JSON comes before any SGF game. Comments or a title may stand above it.
     *
     * @throws BatchRefusedException for a JSON array
     */
    static boolean isNdjson(String head) {
        List<String> lines = head.lines()
                .map(LineSplitter::withoutBlanks)
                .filter(line -> !line.isEmpty())
                .toList();
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            String afterFirst = withoutBlanks(line.substring(1) + (at + 1 < lines.size() ? lines.get(at + 1) : ""));
            if (line.startsWith("[") && afterFirst.startsWith("{")) {
                throw BatchRefusedException.ofKind(
                        "a JSON array, where NDJSON has one request on each line and no brackets");
            }
            if (line.startsWith("{") && (at == 0 || afterFirst.startsWith("\""))) {
                return true;
            }
            if (!isComment(line) && FileScan.holdsSgf(line)) {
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
        byte[] line = loader.readUpToLimit(rest);
        if (line.length > loader.limits().fileBytes()) {
            loader.sink().offerContent(name, Modified.UNKNOWN, FileLoader.join(line, rest));
            IOUtils.consume(rest);
            loader.handOver(loader.tooLarge(name));
            return;
        }
        String head = new String(line, 0, Math.min(line.length, FileScan.HEAD_BYTES), StandardCharsets.UTF_8);
        String text = withoutBlanks(head);
        int start = head.substring(0, head.length() - text.length()).getBytes(StandardCharsets.UTF_8).length;
        if (start < line.length && !isComment(text)) {
            loader.handOver(
                    new Entry.RequestLine(name, start == 0 ? line : Arrays.copyOfRange(line, start, line.length)));
        }
    }

    private static String withoutBlanks(String text) {
        return BLANKS.matcher(text).replaceFirst("");
    }

    private static boolean isComment(String line) {
        return line.startsWith("#") || line.startsWith("//");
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
            int count = 0;
            while (count < wanted && position + count < length && buffer[position + count] != '\n') {
                count++;
            }
            System.arraycopy(buffer, position, target, offset, count);
            position += count;
            return count;
        }
    }
}
