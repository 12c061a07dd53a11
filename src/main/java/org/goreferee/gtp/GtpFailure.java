package org.goreferee.gtp;

/** A command failed and changed nothing. The message is the text of its {@code ?} reply. */
final class GtpFailure extends RuntimeException {

    private static final long serialVersionUID = 1L;

    GtpFailure(String reply) {
        super(reply, null, false, false);
    }

    static void require(boolean holds, String reply) {
        if (!holds) {
            throw new GtpFailure(reply);
        }
    }
}
