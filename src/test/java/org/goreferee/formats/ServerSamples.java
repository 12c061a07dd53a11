package org.goreferee.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.goreferee.sgf.Checked;

/** One short handicap game with a pass, as each server writes it. */
public final class ServerSamples {

    public static final List<String> NAMES = List.of("game.gib", "game.ngf", "game.ugf");

    /** What mutations insert. */
    public static final List<String> PIECES = List.of(
            ("\n|\r|,|:|=|-|0|9|99|999999999999|A|Z|]|\\|(|é|棋|\\]|\\[|\n\\GE\n|\n\\GS\n|\n\\HS\n|\n\\RS\n|\nSKI 0 3\n"
                            + "|\nSTO 0 3 1 2 2\n|\nINI 0 1 9\n|DUM:5,|LINE:2,|\nPMACBAAAA\n|\nGI|\nIDB[5] 黑中盘胜[EndTxt]\n"
                            + "|\n[Data]\n|\n[Header]\n|\n[Figure]\n|\nYZ,MK,3,0\n|\nAA,W1,0,0\n|\nSize=5\n|\nWinner=D\n")
                    .split("\\|"));

    private ServerSamples() {}

    public static byte[] bytes(String name) {
        try (InputStream file = ServerSamples.class.getResourceAsStream("/formats/" + name)) {
            return file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A sample in which every match of an ASCII pattern is replaced. */
    static Checked edited(String name, String pattern, String replacement) {
        String file = new String(bytes(name), StandardCharsets.ISO_8859_1);
        return Checked.of(file.replaceAll(pattern, replacement).getBytes(StandardCharsets.ISO_8859_1));
    }
}
