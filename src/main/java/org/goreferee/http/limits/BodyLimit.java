package org.goreferee.http.limits;

import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.diagnostic.LimitExceededException.Limit;

/** How large the file in a request's body may be. */
public record BodyLimit(Limit name, long maxBytes) {

    public void require(long bytes) {
        if (bytes > maxBytes) {
            throw exceeded();
        }
    }

    LimitExceededException exceeded() {
        return new LimitExceededException(name, maxBytes);
    }
}
