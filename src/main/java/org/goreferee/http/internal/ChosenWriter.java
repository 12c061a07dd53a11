package org.goreferee.http.internal;

import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;

/**
 * The writer that Quarkus REST chose for a resource's reply. If writing fails, it keeps that writer for whatever the
 * exception mapper returns, and would send a problem's bytes as Base64. No public hook resets it.
 */
public final class ChosenWriter {

    private ChosenWriter() {}

    public static void forget() {
        CurrentRequestManager.get().setEntityWriter(null);
    }
}
