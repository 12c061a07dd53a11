package org.goreferee.http.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.goreferee.api.problem.ProblemException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkQueueTest {
    private final CompletableFuture<Void> gate = new CompletableFuture<>();
    private final WorkQueue queue = new WorkQueue("test", 2, 2, 100);

    @AfterEach
    void stop() {
        gate.complete(null);
        queue.stop();
    }

    @Test
    void refusesWhatNeitherRunsNorFitsTheQueue() {
        for (int i = 0; i < 4; i++) {
            queue.admit(0, gate::join);
        }
        assertThatThrownBy(() -> queue.admit(0, () -> {}))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problem().code()).isEqualTo("busy"));
    }

    @Test
    void largeJobsWaitForMemoryInOrderWhileSmallOnesPass() {
        List<String> order = new CopyOnWriteArrayList<>();
        CompletableFuture<Void> last = new CompletableFuture<>();
        queue.add(60, gate::join);
        queue.add(1000, () -> order.add("larger than the whole budget"));
        queue.add(10, () -> {
            order.add("would fit");
            last.complete(null);
        });
        queue.add(0, () -> {
            order.add("small");
            gate.complete(null);
        });
        last.join();
        assertThat(order).containsExactly("small", "larger than the whole budget", "would fit");
    }
}
