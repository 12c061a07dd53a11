package org.goreferee.archive;

import org.goreferee.RefereeException.LimitExceeded;

/** One part of an upload. Its name is whatever the sender chose, so it is a label and never a path to open. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are handed over once, and entries are never compared.
public sealed interface Entry {

    String name();

    /** An entry that was read whole. */
    sealed interface Loaded extends Entry {
        byte[] bytes();

        /** How much memory it takes, roughly. */
        default int size() {
            return name().length() + bytes().length;
        }
    }

    /** A game file of an archive, named by its path there. */
    record File(String name, Modified modified, byte[] bytes) implements Loaded {}

    /** A game of an upload that is one collection, as a file of its own. Games count from 1. */
    record CollectionGame(String name, int number, byte[] bytes) implements Loaded {}

    /** A line of NDJSON in UTF-8. */
    record RequestLine(String name, byte[] bytes) implements Loaded {}

    /** An entry past a limit for one file. */
    record TooLarge(String name, LimitExceeded limit) implements Entry {}

    /** An entry that cannot be unpacked, with the reason as a sentence. */
    record Unreadable(String name, String reason) implements Entry {}

    /**
     * An entry that is no game file.
     *
     * @param isClutter whether it is a folder or what macOS adds to an archive, which nobody would miss
     */
    record Skipped(String name, boolean isClutter) implements Entry {}
}
