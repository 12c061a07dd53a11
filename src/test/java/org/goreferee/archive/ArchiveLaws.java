package org.goreferee.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.encoding.Encoding;

/** What must hold for any upload at all. A property test calls it, and it is a target for Jazzer. */
public final class ArchiveLaws {

    private static final ArchiveLimits LIMITS = new ArchiveLimits(1000, 50, 300_000, 1000);

    private ArchiveLaws() {}

    /** Reading ends in one of the stated ways, keeps to the limits, and leaves out no byte of a collection. */
    public static void fuzzerTestOneInput(byte[] upload) throws IOException {
        Archive archive = Archives.open(upload, LIMITS);
        List<Entry> entries = new ArrayList<>();
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try {
            archive.read(new EntrySink() {
                @Override
                public void accept(Entry entry) throws IOException {
                    entries.add(entry);
                    if (entry instanceof Entry.Loaded loaded) {
                        // A game in UTF-16 or UTF-32 may have gained a byte order mark.
                        assertThat(loaded.bytes().length).isLessThanOrEqualTo(LIMITS.fileBytes() + 4);
                        content.write(loaded.bytes());
                    }
                }

                @Override
                public void offerContent(String name, Modified modified, InputStream bytes) throws IOException {
                    bytes.transferTo(content);
                }
            });
        } catch (BatchRefusedException refusal) {
            assertThat(entries).isEmpty();
            return;
        } catch (DamagedArchiveException | LimitExceeded stop) {
            return;
        }
        if (archive.isPlainFile() && Encoding.ofWide(upload) == null) {
            assertThat(content.toByteArray()).isEqualTo(upload);
        }
    }
}
