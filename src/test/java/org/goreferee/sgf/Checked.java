package org.goreferee.sgf;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.goreferee.Diagnostic;
import org.goreferee.Diagnostic.Severity;
import org.goreferee.Validation;
import org.goreferee.Validation.GameSummary;
import org.goreferee.formats.GameFiles;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.referee.Validator;

/** A validated file, with the short views of it that tests compare. */
public record Checked(RecordFile file, Validation validation) {

    public static Checked of(String sgf) {
        return of(sgf.getBytes(StandardCharsets.UTF_8));
    }

    public static Checked of(String sgf, String charset) {
        return of(sgf.getBytes(Charset.forName(charset)));
    }

    public static Checked of(byte[] bytes) {
        RecordFile file = GameFiles.read(bytes, null, ReadLimits.DEFAULT);
        return new Checked(
                file, new Validator(file, ValidateOptions.NONE, ReadLimits.DEFAULT).validate(Runnable::run, 0));
    }

    public GameSummary game() {
        return validation.games().get(0);
    }

    public List<Diagnostic> diagnostics() {
        return validation.diagnostics();
    }

    /** The errors and warnings. */
    public List<Diagnostic> faults() {
        return diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() != Severity.INFO)
                .toList();
    }

    /** The codes of the errors and warnings, joined by spaces. */
    public String codes() {
        return String.join(
                " ", faults().stream().map(fault -> fault.code().id()).toList());
    }

    public String written() {
        StringWriter text = new StringWriter();
        try (Reader reader = SgfWriter.write(file).reader()) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** What is written, without the header that every 19x19 game gets and without line breaks. */
    public String body() {
        return written()
                .replace("FF[4]GM[1]CA[UTF-8]AP[Go Referee:1]SZ[19]", "")
                .replace("\n", "");
    }
}
