package org.goreferee;

/** Part of the API. */
public final class GameFile {
    private GameFile() {}

    /** The formats of the files that we read. */
    public enum Format implements Named {
        SGF,
        /** Tygem's. */
        GIB,
        /** WBaduk's. */
        NGF,
        /** Pandanet's, also under the name UGI. */
        UGF
    }
}
