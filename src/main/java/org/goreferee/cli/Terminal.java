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
import java.util.regex.Pattern;

/** The three streams of a command, in UTF-8. A line of progress stays below the output, if somebody is watching. */
final class Terminal {

    /** A name or a comment must not break a line, or steer the terminal. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069]");

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean isWatched;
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

    OutputStream out() {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                writeOut(bytes, offset, length);
            }

            @Override
            public void flush() throws IOException {
                flushOut();
            }
        };
    }

    /** Prints help, which nobody misses if it cannot be printed. */
    void print(String text) {
        PrintStream help = new PrintStream(out, false, StandardCharsets.UTF_8);
        help.print(text);
        help.flush();
    }

    /** Prints a line for a person, beside the output. */
    synchronized void tell(String line) {
        eraseProgress();
        err.println(plain(line));
    }

    synchronized void showProgress(String line) throws IOException {
        if (isWatched && !isInsideLine) {
            flushOut();
            eraseProgress();
            err.print(line);
            progressColumns = line.length();
        }
    }

    private synchronized void writeOut(byte[] bytes, int offset, int length) throws IOException {
        eraseProgress();
        out.write(bytes, offset, length);
        isInsideLine = length == 0 ? isInsideLine : bytes[offset + length - 1] != '\n';
    }

    private synchronized void flushOut() throws IOException {
        out.flush();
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
