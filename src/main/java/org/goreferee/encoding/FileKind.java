package org.goreferee.encoding;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Files that are mistaken for SGF, so that a diagnostic can say what was sent instead. */
public enum FileKind {
    ZIP("a zip archive", 0, "PK\3\4", "PK\5\6", "PK\7\10"),
    GZIP("a gzip file", 0, "\37\213"),
    TAR("a tar archive", 257, "ustar\0", "ustar  \0"),
    RAR("a RAR archive", 0, "Rar!\32"),
    SEVEN_ZIP("a 7z archive", 0, "7z\274\257"),
    BZIP2("a bzip2 file", 4, "1AY&SY"),
    XZ("an xz file", 0, "\3757zXZ"),
    ZSTANDARD("a Zstandard file", 0, "(\265/\375"),
    PDF("a PDF document", 0, "%PDF-"),
    RTF("an RTF document", 0, "{\\rtf"),
    OFFICE("an Office document", 0, "\320\317\21\340"),
    IMAGE("an image", 0, "\211PNG", "\377\330\377", "GIF87a", "GIF89a"),
    HTML("an HTML page", "(?i)<(?:!doctype html|html|head|body|title|h1)\\b"),
    XML("an XML document", "\\A<[?A-Za-z]"),
    JSON("JSON", "\\A(?:\\{\\s*\"|\\[\\s*[{\"])");

    private static final FileKind[] ALL = values();
    private static final int HEAD_BYTES = 2048;

    private final String description;
    private final int offset;

    // Neither array nor pattern is ever changed or handed out.
    @SuppressWarnings("ImmutableEnumChecker")
    private final byte[][] signatures;

    private final @Nullable Pattern pattern;

    FileKind(String description, int offset, String... signatures) {
        this.description = description;
        this.offset = offset;
        this.signatures = new byte[signatures.length][];
        for (int index = 0; index < signatures.length; index++) {
            this.signatures[index] = signatures[index].getBytes(StandardCharsets.ISO_8859_1);
        }
        pattern = null;
    }

    FileKind(String description, String pattern) {
        this.description = description;
        this.pattern = Pattern.compile(pattern);
        offset = 0;
        signatures = new byte[0][];
    }

    /** The kind in English, with its article. */
    public String description() {
        return description;
    }

    /** The format's proper name, which needs no translation. */
    public String formatName() {
        return switch (this) {
            case SEVEN_ZIP -> "7z";
            case OFFICE -> "Microsoft Office";
            case IMAGE -> "PNG/JPEG/GIF";
            default -> name();
        };
    }

    /** The kind of a binary file. Ask before parsing, because an archive may hold games in plain sight. */
    public static @Nullable FileKind ofBinary(byte[] file) {
        for (FileKind kind : ALL) {
            for (byte[] signature : kind.signatures) {
                int end = kind.offset + signature.length;
                if (end <= file.length && Arrays.equals(file, kind.offset, end, signature, 0, signature.length)) {
                    return kind;
                }
            }
        }
        return null;
    }

    /** The kind of a text in which no game was found. */
    public static @Nullable FileKind ofText(SourceText text) {
        int start = text.skipBlanks(0);
        String head = text.latin1(start, start + HEAD_BYTES);
        for (FileKind kind : ALL) {
            if (kind.pattern != null && kind.pattern.matcher(head).find()) {
                return kind;
            }
        }
        return null;
    }
}
