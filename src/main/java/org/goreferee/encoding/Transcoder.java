package org.goreferee.encoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HashMap;
import java.util.Map;
import org.goreferee.Code;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.diagnostic.Findings;

/** Rewrites a file as UTF-8, stretch by stretch, and reports the bytes that are no characters. */
public final class Transcoder {

    /** One byte can become three. No real file grows by this much, and it bounds the memory that a file can take. */
    private static final int MAX_GROWTH_BYTES = 16 << 20;

    private final long maxLength;
    private final Findings findings;
    private final Utf8Buffer out;
    private final CharBuffer characters = CharBuffer.allocate(1024);
    private final Map<Encoding, CharsetDecoder> decoders = new HashMap<>();

    /** Starts with room for every byte outside ASCII to triple, since growing leaves a small heap in pieces. */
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

    /** A whole file in one encoding. */
    public static SourceText decode(byte[] file, Encoding encoding, Findings findings) {
        Transcoder transcoder = new Transcoder(file, findings);
        transcoder.append(file, 0, file.length, encoding);
        return transcoder.finish(encoding);
    }

    /** How much has been written, which is the offset that findings refer to. */
    public int offset() {
        return out.length();
    }

    public void appendAscii(byte[] source, int from, int to) {
        out.append(source, from, to);
    }

    /** Only the first fault of a stretch is reported. */
    public void append(byte[] source, int from, int to, Encoding encoding) {
        CharsetDecoder decoder = decoders.computeIfAbsent(
                        encoding, key -> key.charset().newDecoder())
                .reset();
        ByteBuffer input = ByteBuffer.wrap(source, from, to - from);
        boolean reported = false;
        while (input.hasRemaining()) {
            CoderResult result = decoder.decode(input, characters.clear(), true);
            out.append(characters.flip().toString());
            if (result.isError()) {
                if (!reported) {
                    findings.add(Code.INVALID_BYTES, offset(), encoding.name());
                    reported = true;
                }
                out.append("\uFFFD");
                input.position(input.position() + result.length());
            }
            if (out.length() > maxLength) {
                throw new LimitExceeded(Limit.DECODED_GROWTH, MAX_GROWTH_BYTES);
            }
        }
    }

    /** The text, under the name of the encoding that the file is said to have. */
    public SourceText finish(Encoding encoding) {
        return out.toSourceText(encoding.name());
    }
}
