package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goreferee.http.Api.expect;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.WorkConfig;
import org.goreferee.http.limits.Workers;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test holds threads or memory until it is over, so that none depends on how fast anything runs. */
@QuarkusTest
@TestProfile(FairnessTest.SmallDisk.class)
class FairnessTest {
    private static final String GAME = "(;SZ[5];B[cc];W[];B[])";
    private static final String LARGE_FILE = "(;C[" + "x".repeat(MemoryBudget.SMALL_FILE_BYTES) + "])";
    private static final String MORE_THAN_SOCKETS_HOLD = LARGE_FILE.repeat(200);
    private static final String WAITING = "referee_jobs_waiting{queue=\"game\"";
    private static final String RUNNING = "referee_jobs_running{queue=\"game\"";

    public static class SmallDisk implements QuarkusTestProfile {
        @Override
        public Map<String, String> getConfigOverrides() {
            return Map.of("referee.spool.disk", "160M");
        }
    }

    public static class ThreadReport {
        @ServerResponseFilter
        public void report(ContainerRequestContext request, ContainerResponseContext reply) {
            if (request.getHeaderString("X-Thread") != null) {
                reply.getHeaders().add("X-Thread", Thread.currentThread().getName());
            }
        }
    }

    /** Notes the file of a request and the object that answers it, without keeping either. */
    public static class EntityWatch {
        static final List<Reference<Object>> WATCHED = new CopyOnWriteArrayList<>();

        @ServerResponseFilter
        public void watch(ContainerRequestContext request, ContainerResponseContext reply) {
            if (request.getHeaderString("X-Watch") != null) {
                WATCHED.add(new WeakReference<>(CurrentRequestManager.get().getRequestEntity()));
                WATCHED.add(new WeakReference<>(reply.getEntity()));
                assertThat(WATCHED).noneMatch(entity -> entity.refersTo(null));
            }
        }
    }

    @Inject
    Spools spools;

    @Inject
    Workers workers;

    @Inject
    MemoryBudget memory;

    @Inject
    WorkConfig work;

    private final CompletableFuture<Void> over = new CompletableFuture<>();

    @AfterEach
    void nothingIsLeftBehind() throws InterruptedException {
        over.complete(null);
        Metrics.awaitIdle();
    }

    @Test
    void aSingleGameDoesNotWaitForBatchWorkAndABatchThatIsLeftLeavesNothingInTheQueue() throws Exception {
        for (int thread = 0; thread < work.threadCount(); thread++) {
            workers.entries().execute(over::join);
        }
        try (Wire batch = new Wire()) {
            post(batch, "/v1/batch/score", GAME.repeat(3));
            Metrics.await(WAITING, 3);
            expect(Api.sgf("/v1/score", GAME), "{'legal':true}");
        }
        Metrics.await(WAITING, 0);
        Metrics.await("referee_jobs_running{queue=\"batch\"", 0);
    }

    @Test
    void aSmallGameDoesNotWaitForMemoryAndAJobStopsWhenItsClientLeaves() throws Exception {
        holdAllMemory();
        Wire[] clients = new Wire[work.threadCount() + 1];
        for (int i = 0; i < clients.length; i++) {
            clients[i] = post(new Wire(), "/v1/score", LARGE_FILE);
            Metrics.await("referee_jobs_", i + 1);
        }
        expect(Api.sgf("/v1/score", GAME), "{'legal':true}");
        clients[clients.length - 1].close();
        Metrics.await(WAITING, 0);
        Metrics.await(RUNNING, work.threadCount());
        for (Wire client : clients) {
            client.close();
        }
        Metrics.awaitIdle();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/replay", "/v1/validate"})
    void aLargeFileIsAnsweredOnceThereIsMemory(String route) throws Exception {
        holdAllMemory();
        try (Wire client = post(new Wire(), route, LARGE_FILE)) {
            Metrics.await(RUNNING, 1);
            assertThat(client.hasAnswer()).isFalse();
            over.complete(null);
            assertThat(client.status()).isEqualTo(200);
        }
    }

    @Test
    void clientsThatStopReadingHoldNoThread() throws Exception {
        try (Wire first = post(new Wire(), "/v1/batch/validate?include=sgf", MORE_THAN_SOCKETS_HOLD);
                Wire second = post(new Wire(), "/v1/batch/validate?include=sgf", MORE_THAN_SOCKETS_HOLD);
                Wire single = post(new Wire(), "/v1/validate?include=sgf", MORE_THAN_SOCKETS_HOLD)) {
            assertThat(first.status()).isEqualTo(200);
            assertThat(second.status()).isEqualTo(200);
            assertThat(single.status()).isEqualTo(200);
            Metrics.await("referee_jobs_", 0);
            assertThat(Metrics.value("referee_spool_bytes")).isPositive();
            expect(Api.batch("/v1/batch/validate", Api.utf8(GAME)).get(1), "{'summary':{'valid':1}}");
        }
    }

    @Test
    void aClientThatStopsReadingHoldsNeitherItsFileNorItsReplyInTheHeap() throws Exception {
        try (Wire client = new Wire()) {
            client.head("/v1/validate?include=sgf", MORE_THAN_SOCKETS_HOLD.length(), "X-Watch: ?")
                    .send(MORE_THAN_SOCKETS_HOLD);
            assertThat(client.status()).isEqualTo(200);
            Metrics.await("referee_jobs_", 0);
            for (int tries = 0; tries < 100 && EntityWatch.WATCHED.stream().anyMatch(FairnessTest::isHeld); tries++) {
                System.gc();
            }
            assertThat(EntityWatch.WATCHED).hasSize(2).noneMatch(FairnessTest::isHeld);
            assertThat(Metrics.value("referee_spool_bytes")).isPositive();
        }
    }

    @Test
    void onceHalfTheDiskIsTakenAStalledBatchGivesWay() throws Exception {
        Spool ballast = spools.open();
        while (!spools.disk().isHalfTaken()) {
            ballast.write(new byte[1 << 20]);
        }
        try (Wire first = post(new Wire(), "/v1/batch/validate?include=sgf", MORE_THAN_SOCKETS_HOLD);
                Wire second = post(new Wire(), "/v1/batch/validate?include=sgf", MORE_THAN_SOCKETS_HOLD)) {
            assertThat(first.status()).isEqualTo(200);
            assertThat(second.status()).isEqualTo(200);
            expect(Api.batch("/v1/batch/validate", Api.utf8(LARGE_FILE)).get(1), "{'summary':{'valid':1}}");
        } finally {
            ballast.discard();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/replay              | (;B[aa])     | vert.x-eventloop
            /v1/replay              | (;AB[aa:bb]) | referee-quick
            /v1/replay?include=sgf  | (;B[aa])     | referee-quick
            /v1/validate            | (;B[aa])     | referee-quick
            /v1/score               | (;SZ[3])     | referee-small
            /v1/diagram             | (;B[aa])     | referee-small
            /v1/batch/validate      | (;B[aa])     | referee-batch
            """)
    void onlyAShortReplayRunsOnTheEventLoop(String target, String file, String thread) throws IOException {
        assertThat(Wire.post(target, file, "X-Thread: ?").headers().get("x-thread"))
                .startsWith(thread);
    }

    @Test
    void aSmallBatchDoesNotWaitForLongOnesToEnd() throws Exception {
        holdAllMemory();
        try (Wire first = post(new Wire(), "/v1/batch/score", LARGE_FILE);
                Wire second = post(new Wire(), "/v1/batch/score", LARGE_FILE)) {
            Metrics.await("referee_jobs_running{queue=\"batch\"", 2);
            expect(Api.batch("/v1/batch/validate", Api.utf8(GAME)).get(1), "{'summary':{'valid':1}}");
            assertThat(first.hasAnswer() || second.hasAnswer()).isFalse();
        }
    }

    private void holdAllMemory() {
        CompletableFuture<Void> held = new CompletableFuture<>();
        new Thread(() -> memory.run(Runtime.getRuntime().maxMemory(), () -> {
                    held.complete(null);
                    over.join();
                }))
                .start();
        held.join();
    }

    private static boolean isHeld(Reference<Object> entity) {
        return !entity.refersTo(null);
    }

    private static Wire post(Wire wire, String target, String body) throws IOException {
        return wire.head(target, body.length()).send(body);
    }
}
