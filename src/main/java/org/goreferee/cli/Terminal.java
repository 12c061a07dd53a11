package org.goreferee.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.goreferee.batch.BatchOutput.LineFormat;

/** The standard output of a command, with its other two streams. A line of progress stays below it, if somebody is watching. */
final class Terminal extends OutputStream {

    /** A name or a comment must not break a line, or steer the terminal. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069]");

    private static final long PROGRESS_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean isWatched;
    private long linesDone;
    private long lastProgress = System.nanoTime();
    private int progressColumns;
    private boolean isInsideLine;

    Terminal(InputStream in, OutputStream out, OutputStream err, boolean isWatched) {
        this.in = in;
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.isWatched = isWatched;
    }

    static Terminal ofProcess() {
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                isErrorStreamATerminal());
    }

    static String plain(String text) {
        return CONTROL.matcher(text).replaceAll("\uFFFD");
    }

    InputStream in() {
        return in;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        eraseProgress();
        out.write(bytes, offset, length);
        isInsideLine = length == 0 ? isInsideLine : bytes[offset + length - 1] != '\n';
    }

    @Override
    public synchronized void flush() throws IOException {
        out.flush();
    }

    /** Prints a line for a person, beside the output. */
    synchronized void tell(String line) {
        eraseProgress();
        err.println(plain(line));
    }

    /** The same format, with its lines counted as progress. */
    LineFormat withProgress(LineFormat format) {
        return !isWatched
                ? format
                : (line, spool) -> {
                    if (line.name() != null) {
                        countLine();
                    }
                    format.write(line, spool);
                };
    }

    synchronized void showProgress(String line) throws IOException {
        if (!isInsideLine) {
            flush();
            eraseProgress();
            err.print(line);
            progressColumns = line.length();
        }
    }

    private synchronized void countLine() throws IOException {
        linesDone++;
        if (System.nanoTime() - lastProgress > PROGRESS_NANOS) {
            lastProgress = System.nanoTime();
            showProgress(String.format(Locale.ROOT, "%,d done", linesDone));
        }
    }

    private void eraseProgress() {
        if (progressColumns > 0) {
            err.print("\r" + " ".repeat(progressColumns) + "\r");
            progressColumns = 0;
        }
    }

    /** Java knows only whether input and output both are terminals, but Linux also tells of the error stream. */
    private static boolean isErrorStreamATerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return System.console() != null;
        }
    }
}
