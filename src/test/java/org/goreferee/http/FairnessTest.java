package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goreferee.http.Api.expect;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.goreferee.Referee;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Settings;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.jobs.Jobs;
import org.goreferee.http.jobs.Reply;
import org.goreferee.http.jobs.Work;
import org.goreferee.http.jobs.Workers;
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
            return Map.of("referee.spool.disk", "160M", "referee.work.count-memory", "100M");
        }
    }

    /** Routes that report on their own job. */
    @Path("/probe")
    public static class Probe {
        static final List<Reference<Object>> WATCHED = new CopyOnWriteArrayList<>();

        @Inject
        Jobs jobs;

        @Inject
        Referee referee;

        @POST
        @Path("/thread/{work}")
        @Operation(hidden = true)
        public CompletionStage<Void> thread(@PathParam("work") Work work, @Context RoutingContext http) {
            return jobs.answer(
                    http,
                    work,
                    upload -> new Reply("text/plain", referee.language("en"), out -> {
                        out.write(Api.utf8(Thread.currentThread().getName()));
                        out.close();
                    }));
        }

        /**
         * Notes the file of a request and the object that answers it, without keeping either. It writes a copy, because
         * the JDK's file stream keeps the last array that it was given.
         */
        @POST
        @Path("/echo")
        @Operation(hidden = true)
        public CompletionStage<Void> echo(@Context RoutingContext http) {
            return jobs.answer(http, Work.CHECK, upload -> {
                byte[] file = upload.bytes();
                Reply reply = new Reply("text/plain", referee.language("en"), out -> out.write(file.clone()));
                WATCHED.addAll(List.of(new WeakReference<>(file), new WeakReference<>(reply)));
                return reply;
            });
        }

        @POST
        @Path("/half")
        @Operation(hidden = true)
        public CompletionStage<Void> failHalfway(@Context RoutingContext http) {
            return jobs.answer(
                    http,
                    Work.BATCH,
                    upload -> new Reply("text/plain", referee.language("en"), out -> {
                        try (out) {
                            out.write(upload.bytes());
                            throw ProblemException.busy("On purpose.");
                        }
                    }));
        }
    }

    @Inject
    Spools spools;

    @Inject
    Workers workers;

    @Inject
    MemoryBudget memory;

    @Inject
    Settings settings;

    private final CompletableFuture<Void> over = new CompletableFuture<>();

    @AfterEach
    void nothingIsLeftBehind() throws InterruptedException {
        over.complete(null);
        Metrics.awaitIdle();
    }

    @Test
    void aSingleGameDoesNotWaitForBatchWorkAndABatchThatIsLeftLeavesNothingInTheQueue() throws Exception {
        for (int thread = 0; thread < settings.work().threads(); thread++) {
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
        Wire[] clients = new Wire[settings.work().threads() + 1];
        for (int i = 0; i < clients.length; i++) {
            clients[i] = post(new Wire(), "/v1/score", LARGE_FILE);
            Metrics.await("referee_jobs_", i + 1);
        }
        expect(Api.sgf("/v1/score", GAME), "{'legal':true}");
        clients[clients.length - 1].close();
        Metrics.await(WAITING, 0);
        Metrics.await(RUNNING, settings.work().threads());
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
            client.head("/probe/echo", MORE_THAN_SOCKETS_HOLD.length()).send(MORE_THAN_SOCKETS_HOLD);
            assertThat(client.status()).isEqualTo(200);
            Metrics.await("referee_jobs_", 0);
            for (int tries = 0; tries < 10 && Probe.WATCHED.stream().anyMatch(FairnessTest::isHeld); tries++) {
                System.gc();
            }
            assertThat(Probe.WATCHED).hasSize(2).noneMatch(FairnessTest::isHeld);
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
            CHECK | (;B[aa])     | referee-quick
            COUNT | (;SZ[3])     | referee-small
            BATCH | (;B[aa])     | referee-batch
            """)
    void eachKindOfWorkHasItsOwnThreads(String work, String file, String thread) throws IOException {
        assertThat(Wire.post("/probe/thread/" + work, file).body()).startsWith(thread);
    }

    @Test
    void aReplyThatFailsHalfwayNeverLooksWhole() throws IOException {
        expect(Wire.post("/probe/half", GAME).problem(), "{'status':503}");
        assertThatThrownBy(() -> Api.request()
                        .body(Api.utf8(LARGE_FILE))
                        .post("/probe/half")
                        .asByteArray())
                .isInstanceOf(IOException.class);
    }

    @Test
    void aNewRouteNeedsNothingButItsMethod() throws IOException {
        assertThat(Wire.ask("GET /probe/thread/COUNT HTTP/1.1", "Host: localhost")
                        .headers())
                .containsEntry("allow", "POST, OPTIONS");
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

    @Test
    void aCountWaitsForMemoryAndAReplayDoesNot() throws Exception {
        long fitting = Math.max(1, settings.work().countMemory() / Referee.SCORING_BYTES);
        Semaphore held = new Semaphore(0);
        for (int count = 0; count < fitting; count++) {
            new Thread(() -> memory.counting(() -> {
                        held.release();
                        return over.join();
                    }))
                    .start();
            held.acquire();
        }
        try (Wire single = post(new Wire(), "/v1/score", GAME)) {
            Metrics.await(RUNNING, 1);
            assertThat(Wire.post("/v1/replay?include=sgf", GAME).status()).isEqualTo(200);
            assertThat(single.hasAnswer()).isFalse();
            over.complete(null);
            assertThat(single.status()).isEqualTo(200);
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
