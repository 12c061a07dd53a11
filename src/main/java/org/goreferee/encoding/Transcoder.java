package org.goreferee.encoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.goreferee.Code;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.CharsetChoice.Evidence;
import org.goreferee.encoding.Runs.Run;

/** Rewrites a file as UTF-8, part by part, and reports the bytes that are no characters. */
public final class Transcoder {
    /** One byte can become three. No real file grows by this much, and it bounds the memory that a file can take. */
    public static final int MAX_GROWTH_BYTES = 16 << 20;

    private final long maxLength;
    private final Findings findings;
    private final Utf8Buffer out;
    private final CharBuffer characters = CharBuffer.allocate(1024);
    private final NavigableMap<Integer, SourceText.Part> parts = new TreeMap<>();
    private boolean lostBytes;

    /** Starts with room for every byte outside ASCII to triple, because growing leaves a small heap in pieces. */
    public Transcoder(byte[] file, Findings findings) {
        this.findings = findings;
        maxLength = (long) file.length + MAX_GROWTH_BYTES;
        long growth = 0;
        for (byte value : file) {
            growth += value < 0 ? 2 : 0;
        }
        // The limit is checked after each bufferful, so the text can pass it by that much.
        out = new Utf8Buffer(file.length + (int) Math.min(growth, MAX_GROWTH_BYTES + 3L * characters.capacity()));
    }

    /** A whole file in one charset. One that shows itself to be UTF-8 is used as it is. */
    public static SourceText decode(Runs file, CharsetChoice choice, Findings findings) {
        if (choice.encoding().equals(Encoding.UTF_8) && Encoding.UTF_8.fits(file.bytes(), 0, file.bytes().length)) {
            return SourceText.of(file.bytes());
        }
        Transcoder transcoder = new Transcoder(file.bytes(), findings);
        transcoder.append(file, choice);
        return transcoder.finish(choice.encoding());
    }

    /** How much has been written, which is the offset that findings refer to. */
    public int offset() {
        return out.length();
    }

    /** Decodes a part of the file. Runs that are UTF-8 stay as they are, unless the caller named the charset. */
    public void append(Runs part, CharsetChoice choice) {
        int start = offset();
        lostBytes = false;
        if (choice.encoding().extendsAscii()) {
            appendRuns(part, choice);
        } else {
            append(
                    part.bytes(),
                    0,
                    part.bytes().length,
                    choice.encoding().charset().newDecoder(),
                    choice.encoding());
        }
        SourceText.Part read = new SourceText.Part(choice, lostBytes);
        if (parts.isEmpty() || !parts.lastEntry().getValue().equals(read)) {
            parts.put(start, read);
        }
    }

    /** The text, under the name of the encoding that the file is said to have. */
    public SourceText finish(Encoding encoding) {
        return out.toSourceText(encoding.name()).withParts(parts);
    }

    private void appendRuns(Runs part, CharsetChoice choice) {
        byte[] bytes = part.bytes();
        CharsetDecoder decoder = choice.encoding().charset().newDecoder();
        boolean keepsUtf8 =
                choice.evidence() != Evidence.NAMED && !choice.encoding().equals(Encoding.UTF_8);
        boolean mixed = false;
        int copied = 0;
        for (Run run : part) {
            out.append(bytes, copied, run.start());
            // The delimiter goes with the run, because it may be the second byte of the last character.
            copied = Math.min(bytes.length, run.end() + 1);
            if (keepsUtf8 && part.isUtf8(run)) {
                if (!mixed) {
                    findings.add(Code.CHARSET_MIXED, offset(), Encoding.UTF_8.name());
                }
                mixed = true;
                out.append(bytes, run.start(), copied);
            } else {
                append(bytes, run.start(), copied, decoder.reset(), choice.encoding());
            }
        }
        out.append(bytes, copied, bytes.length);
    }

    /** Only the first fault of a range is reported. */
    private void append(byte[] source, int from, int to, CharsetDecoder decoder, Encoding encoding) {
        ByteBuffer input = ByteBuffer.wrap(source, from, to - from);
        boolean reported = false;
        while (input.hasRemaining()) {
            CoderResult result = decoder.decode(input, characters.clear(), true);
            out.append(characters.flip().toString());
            if (result.isError()) {
                if (!reported) {
                    findings.add(Code.INVALID_BYTES, offset(), encoding.name());
                }
                reported = true;
                lostBytes = true;
                out.append("\uFFFD");
                // A character that was cut short must not take the bracket after it along.
                int end = input.position() + result.length();
                input.position(result.length() > 1 && source[end - 1] == ']' && source[end - 2] < 0 ? end - 1 : end);
            }
            if (out.length() > maxLength) {
                throw new LimitExceeded(Limit.DECODED_GROWTH, MAX_GROWTH_BYTES);
            }
        }
    }
}
