package org.goreferee.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.Move;
import org.goreferee.Step;
import org.goreferee.Validation;
import org.goreferee.record.GameChoice;
import org.goreferee.record.ReadLimits;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.referee.Validator;
import org.goreferee.sgf.SgfFile;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The valid 19x19 games of a folder that have no setup, taken in turn so that no branch predictor learns one. */
@State(Scope.Thread)
public class Games {

    @Param("")
    public String folder;

    private final List<byte[]> files = new ArrayList<>();
    private final List<List<Move>> lines = new ArrayList<>();
    private int next;

    @Setup
    public void load() throws IOException {
        try (Stream<Path> paths = Files.walk(Path.of(folder))) {
            for (Path path : paths.filter(path -> path.toString().endsWith(".sgf"))
                    .sorted()
                    .toList()) {
                add(Files.readAllBytes(path));
            }
        }
        if (files.isEmpty()) {
            throw new IllegalArgumentException("There is no valid, even 19x19 game under " + folder);
        }
    }

    private void add(byte[] bytes) {
        SgfFile file = SgfFile.read(bytes, null, ReadLimits.DEFAULT);
        Validation validation =
                new Validator(file, ValidateOptions.NONE, ReadLimits.DEFAULT).validate(Runnable::run, 0);
        if (validation.valid()
                && BoardSize.STANDARD.equals(validation.games().get(0).size())) {
            List<Step> steps = file.game(GameChoice.mainLine(1)).steps();
            if (steps.stream().allMatch(Move.class::isInstance)) {
                files.add(bytes);
                lines.add(steps.stream().map(Move.class::cast).toList());
            }
        }
    }

    byte[] nextFile() {
        return files.get(advance());
    }

    List<Move> nextLine() {
        return lines.get(advance());
    }

    private int advance() {
        next = next + 1 == files.size() ? 0 : next + 1;
        return next;
    }
}
