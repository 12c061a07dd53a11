package org.goreferee.http.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.goreferee.api.Spool;
import org.goreferee.api.Spools;
import org.goreferee.http.head.Accept;
import org.goreferee.http.head.ContentType;
import org.goreferee.http.head.RequestHead;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that can be long runs on the event loop. */
class ShortReplayTest {
    private static final String GAME = "(;AP[CGoban:3]PC[http://example.org]SZ[19]AB[dd][pp];W[dp];B[pd])";

    @Test
    void anOrdinaryGameIsShort() throws IOException {
        assertThat(isShort(Work.REPLAY, "komi", "", GAME)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;SZ[52]AB[aa:ZZ])",
                "(;SZ[52]AB[ aa : ZZ ])",
                "(;SZ[52]AB[aa&#58;ZZ])",
                "(;SZ[52]AB[aa=3AZZ])",
                "(;SZ[52]AB[aa\\u003aZZ])",
                "(;PB[本因坊])"
            })
    void aFileThatMayHoldMoreThanItSpellsOutIsNot(String file) throws IOException {
        assertThat(isShort(Work.REPLAY, "komi", "", file)).isFalse();
    }

    @Test
    void norIsALongerFileOrAnyOtherJob() throws IOException {
        assertThat(isShort(Work.REPLAY, "komi", "", "(" + ";B[]".repeat(1024) + ")"))
                .isFalse();
        assertThat(isShort(Work.REPLAY, "include", "", GAME)).isFalse();
        assertThat(isShort(Work.REPLAY, "komi", "application/json", GAME)).isFalse();
        assertThat(isShort(Work.COUNT, "komi", "", GAME)).isFalse();
    }

    private static boolean isShort(Work work, String option, String type, String file) throws IOException {
        Spool body = new Spools(0, 0, Path.of("unused")).open();
        body.write(file.getBytes(UTF_8));
        RequestHead head =
                new RequestHead(Map.of(option, List.of("")), new ContentType(type), "", new Accept(""), null);
        return ShortReplay.is(work, head, body);
    }
}
