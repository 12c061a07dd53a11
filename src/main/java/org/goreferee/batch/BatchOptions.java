package org.goreferee.batch;

import java.util.function.Function;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.archive.Entry;

/**
 * The checked options of a batch.
 *
 * @param shared the options for every file, without a game
 * @param lineReader lays a request of NDJSON over them
 */
public record BatchOptions(GameRoute<?> route, Submission<?> shared, Function<byte[], Submission<?>> lineReader) {

    /** An entry as if it had been sent alone. Throws the problem of one that could not be loaded. */
    <R extends GameRequest> Submission<R> submit(Entry entry, Class<R> type) {
        if (!(entry instanceof Entry.Loaded loaded)) {
            throw problemOf(entry);
        }
        byte[] bytes = loaded.bytes();
        Submission<?> sent = entry instanceof Entry.RequestLine
                ? lineReader.apply(bytes)
                : new Submission<>(shared.request(), bytes, shared.language());
        return new Submission<>(type.cast(sent.request()), sent.bytes(), sent.language());
    }

    static ProblemException problemOf(Entry notLoaded) {
        return notLoaded instanceof Entry.TooLarge tooLarge
                ? ProblemException.of(tooLarge.limit())
                : ProblemException.invalid("", ((Entry.Unreadable) notLoaded).reason());
    }
}
