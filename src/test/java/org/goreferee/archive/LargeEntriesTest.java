package org.goreferee.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LargeEntriesTest {
    private static final String SMALL = "(;B[aa])";
    private static final String LARGE = "(;C[" + "x".repeat(FileLoader.USUAL_ENTRY_BYTES) + "])";

    static Stream<Named<byte[]>> uploadsWithALargeEntry() throws IOException {
        return Stream.of(
                Named.of("zip", Archives.zip("a.sgf", LARGE)),
                Named.of("tar", Archives.tar("UTF-8", "a.sgf", LARGE)),
                Named.of("collection", Archives.utf8(LARGE)),
                Named.of("NDJSON", Archives.utf8("{\"sgf\":\"" + LARGE + "\"}")));
    }

    @ParameterizedTest
    @MethodSource("uploadsWithALargeEntry")
    void aLargeEntryIsNotLoadedWhileAnotherBatchHoldsOne(byte[] upload) throws Exception {
        List<Entry> loaded = new CopyOnWriteArrayList<>();
        FutureTask<Void> other = new FutureTask<>(() -> {
            source(upload).read(loaded::add);
            return null;
        });
        source(upload).read(held -> {
            runUntilItWaitsOrEnds(other);
            assertThat(loaded).isEmpty();
        });
        other.get();
        assertThat(loaded).singleElement().isInstanceOf(Entry.Loaded.class);
    }

    @Test
    void theTurnIsGivenUpAtTheNextSmallEntry() throws IOException {
        List<String> names = new CopyOnWriteArrayList<>();
        source(Archives.zip("large.sgf", LARGE, "small.sgf", SMALL)).read(entry -> {
            if (entry.name().equals("small.sgf")) {
                runUntilItWaitsOrEnds(reading(Archives.zip("other.sgf", LARGE), names));
                assertThat(names).containsExactly("other.sgf");
            }
        });
        assertThat(names).hasSize(1);
    }

    @Test
    void smallEntriesNeverWaitAndAWaitingBatchCanBeStopped() throws IOException {
        List<String> names = new CopyOnWriteArrayList<>();
        FutureTask<Void> other = reading(Archives.zip("small.sgf", SMALL, "large.sgf", LARGE), names);
        source(Archives.utf8(LARGE)).read(held -> {
            runUntilItWaitsOrEnds(other).interrupt();
            assertThatThrownBy(other::get).hasCauseInstanceOf(CancellationException.class);
        });
        assertThat(names).containsExactly("small.sgf");
    }

    @Test
    void aSourceCanBeReadAgainInTheMiddleOfAReading() throws IOException {
        EntrySource source = source(Archives.zip("a.sgf", LARGE));
        List<Entry> again = new ArrayList<>();
        source.read(entry -> source.read(again::add));
        assertThat(again).hasSize(1);
    }

    private EntrySource source(byte[] upload) {
        return Archives.open(upload, Archives.LIMITS);
    }

    private FutureTask<Void> reading(byte[] upload, List<String> names) {
        return new FutureTask<>(() -> {
            source(upload).read(entry -> names.add(entry.name()));
            return null;
        });
    }

    private static Thread runUntilItWaitsOrEnds(Runnable task) {
        Thread thread = new Thread(task);
        thread.start();
        while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
        return thread;
    }
}
