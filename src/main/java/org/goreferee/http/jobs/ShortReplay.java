package org.goreferee.http.jobs;

import java.io.IOException;
import java.util.Set;
import java.util.stream.IntStream;
import org.goreferee.api.Spool;
import org.goreferee.http.head.RequestHead;

/**
 * The one job that runs on the event loop, because handing it to a thread would cost as much as doing it: the replay of
 * a small, plain file. Such a file spells out every stone and move, at four bytes each, so it has a thousand at most,
 * and no move can search more stones than that.
 */
final class ShortReplay {

    private static final int MAX_BYTES = 4 << 10;

    /** Options that add no work. An extra, for one, can be a search. */
    private static final Set<String> HARMLESS_OPTIONS =
            Set.of("variant", "defaultVariant", "komi", "defaultKomi", "untilMove", "coordinates", "lang");

    private ShortReplay() {}

    /** JSON can hold any option, and a form any transfer encoding. */
    static boolean is(Work work, RequestHead head, Spool body) throws IOException {
        return work == Work.REPLAY
                && body.size() <= MAX_BYTES
                && HARMLESS_OPTIONS.containsAll(head.query().keySet())
                && !head.contentType().isJson()
                && !head.contentType().isForm()
                && isPlain(body.bytes());
    }

    /** ASCII without escapes or a rectangle such as {@code AB[aa:ZZ]}. A colon after a word is none: {@code CGoban:3}. */
    private static boolean isPlain(byte[] file) {
        for (int at = 0; at < file.length; at++) {
            if (file[at] <= 0 || isEscape(file[at]) || (file[at] == ':' && !followsWord(file, at))) {
                return false;
            }
        }
        return true;
    }

    /** A word has more letters than a point. */
    private static boolean followsWord(byte[] file, int at) {
        return at >= 3 && IntStream.range(at - 3, at).allMatch(before -> Character.isLetter(file[before]));
    }

    /** A wrapped file can spell any character with one of these. */
    private static boolean isEscape(byte character) {
        return character == '\\' || character == '&' || character == '=' || character == '%';
    }
}
