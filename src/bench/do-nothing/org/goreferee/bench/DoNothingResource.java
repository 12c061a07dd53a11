package org.goreferee.bench;

import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;

/** The least that a route can cost: src/bench/replay holds /v1/replay against it. Only that benchmark builds it in. */
@Path("/nothing")
public class DoNothingResource {

    @POST
    @NonBlocking
    public String nothing(byte[] body) {
        return "{}";
    }
}
