package org.goreferee.network;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import org.goreferee.life.RecordedGame;
import org.goreferee.score.Estimator;
import org.goreferee.score.FinalPosition;

/** For src/bench/estimate: reads a game from each line, and answers with the processor seconds of its estimate. */
public final class EstimateTiming {
    private EstimateTiming() {}

    public static void main(String[] args) throws IOException {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            FinalPosition end = RecordedGame.endOf(line.getBytes(StandardCharsets.UTF_8));
            long start = clock.getCurrentThreadCpuTime();
            Estimator.estimate(end);
            System.out.println((clock.getCurrentThreadCpuTime() - start) / 1e9);
        }
    }
}
