package org.goreferee.formats;

import org.goreferee.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.Detection;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Transcoder;
import org.goreferee.encoding.Utf8Buffer;
import org.jspecify.annotations.Nullable;

/** Decodes a record that is made of lines, by the same order of evidence as SGF. */
final class LineDecoder {

    private LineDecoder() {}

    /**
     * The text of a file.
     *
     * @param forced overrules everything
     * @param declared what the file or its format says, which counts if it fits the bytes
     */
    static SourceText decode(byte[] file, @Nullable Encoding forced, @Nullable Encoding declared, Findings findings) {
        Encoding certain = Encoding.certainFor(file, forced);
        if (certain != null) {
            return Transcoder.decode(file, certain, findings);
        }
        if (Encoding.UTF_8.fits(file, 0, file.length)) {
            return SourceText.of(file);
        }
        if (declared != null && declared.fits(file, 0, file.length)) {
            return Transcoder.decode(file, declared, findings);
        }
        SourceText raw = SourceText.of(file);
        Encoding guess = Detection.guess(sample(raw));
        findings.add(Code.CHARSET_GUESSED, raw.skipAscii(0, file.length), guess.name());
        return Transcoder.decode(file, guess, findings);
    }

    /** The words that hold other bytes than ASCII, without the keys and punctuation around them. */
    private static byte[] sample(SourceText raw) {
        Utf8Buffer sample = new Utf8Buffer(Detection.MAX_SAMPLE_BYTES);
        int end = 0;
        int start = raw.skipAscii(0, raw.length());
        while (start < raw.length() && sample.length() < Detection.MAX_SAMPLE_BYTES) {
            int limit = Math.min(raw.length(), start + Detection.MAX_SAMPLE_BYTES);
            int word = start;
            while (word > Math.max(end, start - Detection.MAX_SAMPLE_BYTES) && SourceText.isLetter(raw.at(word - 1))) {
                word--;
            }
            end = start;
            while (end < limit && (raw.at(end) < 0 || SourceText.isLetter(raw.at(end)) || isSecondByte(raw, end))) {
                end++;
            }
            sample.append(raw.bytes(), word, end).append(' ');
            start = raw.skipAscii(end, raw.length());
        }
        return sample.toByteArray();
    }

    /** Any byte from "@" on can end a character, but for the "\]" that ends an entry of a GIB file. */
    private static boolean isSecondByte(SourceText raw, int at) {
        return raw.at(at - 1) < 0 && raw.at(at) >= '@' && !(raw.at(at) == '\\' && raw.at(at + 1) == ']');
    }
}
