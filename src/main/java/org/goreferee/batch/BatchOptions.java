package org.goreferee.batch;

import java.util.function.Function;
import org.goreferee.api.Submission;
import org.goreferee.api.request.GameRequest;
import org.goreferee.archive.Entry;

/**
 * The checked options of a batch.
 *
 * @param shared the options for every file, without a game
 * @param lineReader lays a request of NDJSON over them
 */
public record BatchOptions(Submission<?> shared, Function<byte[], Submission<?>> lineReader) {

    /** An entry as if it had been sent alone. */
    <R extends GameRequest> Submission<R> submit(Entry.Loaded entry, Class<R> type) {
        Submission<?> sent = entry instanceof Entry.RequestLine
                ? lineReader.apply(entry.bytes())
                : new Submission<>(shared.request(), entry.bytes(), shared.language());
        return new Submission<>(type.cast(sent.request()), sent.bytes(), sent.language());
    }
}
