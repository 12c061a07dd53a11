package org.goreferee.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BatchTest {

    private static final int GAMES = 50_000;
    private static final int WORKERS = 3;

    private final ExecutorService pool = Executors.newFixedThreadPool(WORKERS);
    private final AtomicInteger started = new AtomicInteger();

    @AfterEach
    void stopPool() {
        pool.shutdownNow();
    }

    private static Batch games() throws IOException {
        return Archives.open(Archives.utf8("(;B[aa])".repeat(GAMES)), BatchLimits.DEFAULT);
    }

    private int numberOf(Entry entry) {
        started.incrementAndGet();
        return ((Entry.Game) entry).number();
    }

    /** The first game can only finish once the second has run, on another thread. */
    @Test
    void entriesRunSideBySideAndLeaveInOrder() throws IOException {
        CountDownLatch secondRan = new CountDownLatch(1);
        List<Integer> numbers = new ArrayList<>();
        try (Batch batch = games()) {
            batch.<Integer>run(
                    pool,
                    WORKERS,
                    entry -> {
                        if (numberOf(entry) == 1) {
                            return await(secondRan) ? 1 : -1;
                        }
                        secondRan.countDown();
                        return numberOf(entry);
                    },
                    numbers::add);
        }
        assertThat(numbers).isEqualTo(IntStream.rangeClosed(1, GAMES).boxed().toList());
    }

    @Test
    void workNeverRunsFarAheadOfTheReader() throws IOException {
        try (Batch batch = games()) {
            batch.<Integer>run(
                    pool,
                    WORKERS,
                    this::numberOf,
                    number -> assertThat(started.get() - number).isLessThan(2000));
        }
        assertThat(started).hasValue(GAMES);
    }

    @Test
    void itStopsWhenTheClientGoesAway() throws Exception {
        try (Batch batch = games()) {
            assertThatThrownBy(() -> batch.<Integer>run(pool, WORKERS, this::numberOf, number -> {
                        throw new IOException("gone");
                    }))
                    .hasMessage("gone");
        }
        pool.shutdown();
        assertThat(pool.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        assertThat(started).hasValueLessThan(100);
    }

    @Test
    void itCanBeCancelled() throws IOException {
        try (Batch batch = games()) {
            assertThatThrownBy(() -> batch.<Integer>run(pool, WORKERS, this::numberOf, number -> batch.cancel()))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(started).hasValueLessThan(100);
    }

    private static boolean await(CountDownLatch latch) {
        try {
            return latch.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
