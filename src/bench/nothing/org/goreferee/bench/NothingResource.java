package org.goreferee.bench;

import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;

/** The floor that a replay is measured against: it takes the body on the event loop and answers 204. Only in -Dbench. */
@Path("/nothing")
public class NothingResource {
    @POST
    @NonBlocking
    public void nothing(byte[] body) {}
}
