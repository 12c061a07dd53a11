package org.goreferee.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.goreferee.GameFile.Format;
import org.goreferee.encoding.FileNames;
import org.goreferee.encoding.SourceText;
import org.goreferee.formats.GameFiles;
import org.goreferee.sgf.syntax.GameStarts;

/** Decides which files of an archive or a folder are games, and loads those. */
public final class FileLoader {

    private static final List<String> ENDINGS = List.of(".sgf", ".gib", ".ngf", ".ugf", ".ugi");

    private final ArchiveLimits limits;
    private final EntrySink sink;
    private final UnpackBudget budget;
    private final FileNames names = new FileNames();
    private final byte[] discarded = new byte[1 << 13];

    public FileLoader(ArchiveLimits limits, EntrySink sink) {
        this.limits = limits;
        this.sink = sink;
        budget = new UnpackBudget(limits.unpackedBytes());
    }

    ArchiveLimits limits() {
        return limits;
    }

    EntrySink sink() {
        return sink;
    }

    /**
     * Loads a game file, and offers any other to the sink. The entry is the caller's to hand over.
     *
     * @param declaredSize what the archive claims, which is not trusted; negative if unknown
     */
    public Entry load(String name, Modified modified, long declaredSize, InputStream source) throws IOException {
        if (isClutter(name)) {
            return new Entry.Skipped(name, true);
        }
        InputStream content = new MeteredStream(source, budget);
        byte[] head = content.readNBytes(GameFiles.HEAD_BYTES);
        boolean isGame = isNamedAsGame(name) || startsLikeSgf(head) || isOtherFormat(head);
        if (isGame && declaredSize <= limits.fileBytes()) {
            head = EntryBytes.read(EntryBytes.join(head, content), limits, sink);
            if (head.length <= limits.fileBytes()) {
                return new Entry.File(name, modified, head);
            }
        }
        sink.offerContent(name, modified, EntryBytes.join(head, content));
        return isGame ? limits.tooLarge(name) : new Entry.Skipped(name, false);
    }

    /** Decodes a name that is in whatever charset its maker's system used. */
    public String decodeName(byte[] name) {
        return names.decode(name);
    }

    /** Reads to the end of an entry. A library would do that itself, but past the limit on unpacked bytes too. */
    void drain(InputStream rest) throws IOException {
        InputStream content = new MeteredStream(rest, budget);
        for (int read = 0; read >= 0; ) {
            read = content.read(discarded);
        }
    }

    /** Folders, and the twin that macOS adds to each file, are never games, whatever they are called. */
    static boolean isClutter(String name) {
        String path = "/" + name.replace('\\', '/');
        return path.endsWith("/") || path.contains("/__MACOSX/") || path.startsWith("._", path.lastIndexOf('/') + 1);
    }

    public static boolean isNamedAsGame(String name) {
        return ENDINGS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** Whether a file that starts so is a game record, but not SGF. */
    public static boolean isOtherFormat(byte[] head) {
        return GameFiles.formatOf(head) != Format.SGF;
    }

    static boolean startsLikeSgf(byte[] head) {
        SourceText text = SourceText.of(head);
        int start = text.skipBlanks(0);
        return text.at(start) == '('
                && (GameStarts.opensRoot(text, start) || text.at(text.skipBlanks(start + 1)) == ';');
    }
}
