package org.goreferee;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.goreferee.record.GameRecord;
import org.goreferee.record.RecordDoubt;
import org.goreferee.rules.Fingerprint;
import org.goreferee.rules.Signature;

/**
 * Finds the games that are copies of one another, and picks the fullest copy of each. It is for one thread, and holds
 * two bytes for each move.
 *
 * <p>Games are copies if they have the same fingerprint, whatever their names, comments and orientation. A game that is
 * long enough to have a signature is also a copy of any game that begins with all its moves. The fullest copy has the
 * most moves, and then the most information, comments and variations. Of equal ones it is the first.
 *
 * @param <T> what the caller knows a game by
 */
public final class Duplicates<T> {

    /** Private properties, such as our own notes on damage, and white space make no copy fuller. */
    private static final Pattern NO_CONTENT =
            Pattern.compile("(?s)(?<![A-Z])[A-Z]{3,}+(?:\\[(?:\\\\.|[^]\\\\])*+])++|\\s");

    @SuppressWarnings("ArrayRecordComponent") // Copies are ordered by their rows, and never compared for equality.
    private record Copy<T>(T label, byte[] row, boolean hasSignature, int content, int noContent) {

        boolean isCopyOf(Copy<T> other) {
            int difference = Arrays.mismatch(row, other.row);
            return difference < 0 || (difference == row.length && hasSignature);
        }
    }

    private final List<Copy<T>> copies = new ArrayList<>();

    /** Begins with no game. */
    public Duplicates() {}

    /** Adds a game. It is never a duplicate if it has no stone, or if damage has left too little to know it by. */
    public void add(Game game, T label) {
        GameRecord record = game.record(GameOptions.defaults(), false);
        BoardSize size = record.info().size();
        byte[] row = size == null ? null : Fingerprint.rowOf(size, record.steps());
        if (size == null || row == null) {
            return;
        }
        boolean hasSignature = Signature.of(size, record.steps()) != null;
        if (hasSignature || record.info().doubts().stream().noneMatch(RecordDoubt::isAboutDamage)) {
            String text = game.sgf().toString();
            int content = NO_CONTENT.matcher(text).replaceAll("").length();
            copies.add(new Copy<>(label, row, hasSignature, content, text.length() - content));
        }
    }

    /** Each game that can be left out, with the fullest copy of it. */
    public Map<T, T> find() {
        // In this order, the copies of a game come right after the fullest one.
        copies.sort(Comparator.<Copy<T>, byte[]>comparing(Copy::row, Arrays::compare)
                .thenComparingInt(Copy::content)
                .reversed()
                .thenComparingInt(Copy::noContent));
        Map<T, T> duplicates = new LinkedHashMap<>();
        Copy<T> fullest = null;
        for (Copy<T> copy : copies) {
            if (fullest != null && copy.isCopyOf(fullest)) {
                duplicates.put(copy.label(), fullest.label());
            } else {
                fullest = copy;
            }
        }
        return Collections.unmodifiableMap(duplicates);
    }
}
