package org.goreferee.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.goreferee.Duplicates;
import org.goreferee.Game;
import org.goreferee.GameFile;
import org.goreferee.RefereeException;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.archive.DamagedArchiveException;
import org.goreferee.archive.Entry;
import org.goreferee.archive.EntrySource;
import org.goreferee.batch.BatchCleanLine.Duplicate;

/** Reads a source once before it is cleaned, since the fullest copy of a game may be the last. */
final class DuplicateSurvey {

    /** What is held for a game, besides its name and its moves. */
    private static final int BYTES_PER_GAME = 160;

    /** A game of the source. Names can repeat, so its file is known by its place among those that are loaded. */
    private record Place(int file, String name, int game) {}

    private final Duplicates<Place> duplicates = new Duplicates<>();
    private int files;

    private DuplicateSurvey() {}

    /** The games to leave out, by the place of their file among those that are loaded, from 0. */
    static Map<Integer, List<Duplicate>> of(
            EntrySource source, Function<Entry.Loaded, GameFile> reader, MemoryBudget memory) throws IOException {
        DuplicateSurvey survey = new DuplicateSurvey();
        try (HeldMemory held = new HeldMemory()) {
            source.read(entry -> {
                if (entry instanceof Entry.Loaded loaded) {
                    memory.run(loaded.size(), () -> survey.add(loaded, reader, held));
                }
            });
        } catch (DamagedArchiveException | LimitExceeded e) {
            // The cleaning will stop there too, and report it.
        }
        Map<Integer, List<Duplicate>> byFile = new HashMap<>();
        survey.duplicates
                .find()
                .forEach((copy, kept) -> byFile.computeIfAbsent(copy.file(), file -> new ArrayList<>())
                        .add(new Duplicate(copy.game(), kept.name(), kept.game())));
        byFile.values().forEach(ofFile -> ofFile.sort(Comparator.comparingInt(Duplicate::game)));
        return byFile;
    }

    private void add(Entry.Loaded entry, Function<Entry.Loaded, GameFile> reader, HeldMemory held) {
        int place = files++;
        try {
            GameFile file = reader.apply(entry);
            for (int number = 1; number <= file.gameCount(); number++) {
                Game game = file.game(number);
                held.add(BYTES_PER_GAME
                        + entry.name().length()
                        + 2L * game.steps().size());
                HeldMemory.requireRoom();
                duplicates.add(game, new Place(place, entry.name(), number));
            }
        } catch (RefereeException | ProblemException e) {
            // The cleaning will copy this file as it is, and report why.
        }
    }
}
