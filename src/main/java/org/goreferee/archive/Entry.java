package org.goreferee.archive;

import org.goreferee.diagnostic.LimitExceededException;

/** One part of a batch. Its name is only ever a label, never a path to open. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are handed over once, and entries are never compared.
public sealed interface Entry {

    String name();

    /** A file of an archive, named by its path there. */
    record File(String name, byte[] bytes) implements Entry {}

    /** A game of a body that is one collection, as a file of its own. Games count from 1. */
    record Game(int number, byte[] bytes) implements Entry {
        @Override
        public String name() {
            return nameOf(number);
        }

        static String nameOf(int number) {
            return "game " + number;
        }
    }

    /** A line of NDJSON in UTF-8, named by its number. */
    record Request(String name, byte[] bytes) implements Entry {}

    /** An entry past the limit for one file. */
    record TooLarge(String name, LimitExceededException limit) implements Entry {}

    /** An entry that cannot be unpacked, with the reason as a sentence. */
    record Unreadable(String name, String reason) implements Entry {}
}
