package org.goreferee.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkWindowTest {

    private final ExecutorService pool = Executors.newFixedThreadPool(2);
    private final List<Integer> delivered = new ArrayList<>();

    @AfterEach
    void stopPool() {
        pool.shutdownNow();
    }

    /** The first task can only finish once the second has run, on another thread. */
    @Test
    void tasksRunSideBySideAndAreDeliveredInOrderByTheCaller() throws IOException {
        CountDownLatch secondRan = new CountDownLatch(1);
        Thread caller = Thread.currentThread();
        try (WorkWindow window = new WorkWindow(pool, 2, () -> {})) {
            for (int next = 0; next < 1000; next++) {
                int number = next;
                window.add(1, () -> {
                    assertThat(number > 0 || secondRan.await(1, TimeUnit.MINUTES))
                            .isTrue();
                    secondRan.countDown();
                    return () -> {
                        assertThat(Thread.currentThread()).isSameAs(caller);
                        delivered.add(number);
                    };
                });
            }
            window.deliverAll();
        }
        assertThat(delivered).isEqualTo(IntStream.range(0, 1000).boxed().toList());
    }

    /** No task ever runs, so the window fills, and the interrupt ends its wait. */
    @ParameterizedTest
    @CsvSource({"1,32", "1048576,5"})
    void aFullWindowWaitsAndAnInterruptCancelsItsTasks(int bytesOfATask, int tasksThatFit) {
        List<Runnable> queued = new ArrayList<>();
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> {
                    try (WorkWindow window = new WorkWindow(queued::add, 2, () -> {})) {
                        for (int number = 0; number < 1000; number++) {
                            window.add(bytesOfATask, () -> () -> delivered.add(0));
                        }
                    }
                })
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(queued).hasSize(tasksThatFit).allMatch(task -> ((Future<?>) task).isCancelled());
    }

    @Test
    void closingInterruptsATaskThatRuns() throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        try (WorkWindow window = new WorkWindow(pool, 2, () -> {})) {
            window.add(1, () -> {
                started.countDown();
                new CountDownLatch(1).await();
                return () -> delivered.add(0);
            });
            started.await();
        }
        pool.shutdown();
        assertThat(pool.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    }
}
