package org.goreferee.http.limits;

import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;

/** How large the file in a request's body may be. */
public record BodyLimit(Limit name, long maxBytes) {

    public void require(long bytes) {
        if (bytes > maxBytes) {
            throw exceeded();
        }
    }

    LimitExceeded exceeded() {
        return new LimitExceeded(name, maxBytes);
    }
}
