package org.goreferee.batch;

import java.util.function.Function;
import org.goreferee.api.Submission;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRoute;
import org.goreferee.archive.Entry;

/**
 * The checked options of a batch.
 *
 * @param shared the options for every file, without a game
 * @param lineReader lays a request of NDJSON over them
 */
public record BatchOptions(GameRoute route, Submission shared, Function<byte[], Submission> lineReader) {

    /** An entry as if it had been sent alone. Throws the problem of one that could not be loaded. */
    Submission submit(Entry entry) {
        if (entry instanceof Entry.TooLarge tooLarge) {
            throw tooLarge.limit();
        }
        if (entry instanceof Entry.Unreadable unreadable) {
            throw ProblemException.invalid("", unreadable.reason());
        }
        byte[] bytes = ((Entry.Loaded) entry).bytes();
        return entry instanceof Entry.RequestLine
                ? lineReader.apply(bytes)
                : new Submission(shared.request(), bytes, shared.messages());
    }
}
