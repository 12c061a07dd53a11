package org.goreferee.http.jobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.http.head.ContentType;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormUploadTest {
    private static final String HEAD = "--edge\r\nContent-Disposition: form-data; name=file\r\n\r\n";

    @ParameterizedTest
    @ValueSource(strings = {"x", "\r", "\r\n", "\r\n--edg"})
    void theFileIsExactWhereverABlockEnds(String ending, @TempDir Path folder) throws IOException {
        Spools spools = new Spools(1 << 20, 0, folder);
        for (int shortBy = 0; shortBy < 30; shortBy++) {
            String sent = "x".repeat(FormUpload.ENVELOPE_BYTES - HEAD.length() - shortBy) + ending;
            Spool form = spools.open();
            Spool file = spools.open();
            form.write((HEAD + sent + "\r\n--edge--\r\n").getBytes(ISO_8859_1));
            FormUpload.unwrap(form, new ContentType("multipart/form-data; boundary=edge"), file);
            assertThat(new String(file.bytes(), ISO_8859_1)).isEqualTo(sent);
            form.discard();
            file.discard();
        }
    }
}
