package org.goreferee;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.UnreadableGame;
import org.goreferee.encoding.Encoding;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.RecordFile;
import org.goreferee.record.RecordInfo;
import org.goreferee.referee.Repairs;
import org.goreferee.referee.Validator;
import org.goreferee.sgf.SgfText;
import org.goreferee.sgf.SgfWriter;
import org.jspecify.annotations.Nullable;

/**
 * A file that has been read. It is immutable. Any bytes give one, perhaps without a game, and
 * {@link Referee#validate(GameFile)} then says why.
 */
public final class GameFile {
    private final RecordFile records;
    private final byte @Nullable [] bytes;
    private final boolean charsetForced;

    GameFile(RecordFile records, byte @Nullable [] bytes, boolean charsetForced) {
        this.records = records;
        this.bytes = bytes;
        this.charsetForced = charsetForced;
    }

    /**
     * The charset that the referee takes a name to mean. For most legacy names that is the larger charset of Windows,
     * since that is what programs really write.
     *
     * @throws InvalidOption if the name is unknown
     */
    public static Charset charsetNamed(String name) {
        return encoding(name).charset();
    }

    /**
     * Whether to believe the charset that a transport such as HTTP names for a text. Many libraries add a default name
     * to whatever they send. So an unknown name is not believed, nor one beside bytes that are plainly Unicode. UTF-8
     * and ASCII need no name, since the bytes show them.
     */
    public static boolean believesCharset(String name, byte[] text) {
        Encoding named = Encoding.named(name);
        if (named == null || named.equals(Encoding.UTF_8) || name.equalsIgnoreCase(StandardCharsets.US_ASCII.name())) {
            return false;
        }
        int end = Encoding.UTF_8.endOfWholeCharacters(text, 0, text.length);
        boolean isUtf8 = IntStream.range(0, end).anyMatch(at -> text[at] < 0);
        return !isUtf8 && Encoding.ofWide(text) == null;
    }

    /** The format that the file was read in. */
    public Format format() {
        return records.format();
    }

    /** The name of the charset that the file was read in. In a collection of mixed charsets it is the first. */
    public String charset() {
        return records.charset();
    }

    /** How many games the file holds. */
    public int gameCount() {
        return records.gameCount();
    }

    /**
     * One game of the file.
     *
     * @param number from 1
     * @throws UnreadableGame if the file holds no game at all
     * @throws InvalidOption if it holds no game of this number
     */
    public Game game(int number) {
        if (gameCount() == 0) {
            throw new UnreadableGame(Validator.withoutGames(records).listed().get(0));
        }
        requireGame(number);
        return new Game(this, number);
    }

    /** Every game, in file order. A game takes memory only while it is judged. */
    public List<Game> games() {
        return IntStream.rangeClosed(1, gameCount()).mapToObj(this::game).toList();
    }

    /** Every game as clean SGF, with all repairs applied. */
    public Sgf sgf() {
        return new Sgf(SgfWriter.write(records));
    }

    RecordFile records() {
        return records;
    }

    Cleaning cleaned(Validation validation, Edits edits, Function<Game, Verdict> scorer) {
        if (gameCount() == 0) {
            return new Cleaning(validation, Cleaning.Action.COPIED, null, Map.of());
        }
        List<Integer> kept = IntStream.rangeClosed(1, gameCount())
                .filter(number -> !edits.leftOut().contains(number))
                .boxed()
                .toList();
        if (kept.isEmpty()) {
            return new Cleaning(validation, Cleaning.Action.LEFT_OUT, null, Map.of());
        }
        Map<Integer, GameResult> results = new TreeMap<>();
        Map<Integer, SgfText> judged = new HashMap<>();
        for (int number : edits.addsResults() ? kept : List.<Integer>of()) {
            newResult(game(number), scorer).ifPresent(verdict -> {
                results.put(number, verdict.result().orElseThrow());
                judged.put(number, verdict.sgf().text());
            });
        }
        boolean isConverted = bytes == null || format() != Format.SGF;
        SgfText repaired = bytes == null || isConverted ? null : Repairs.of(records, bytes, charsetForced, validation);
        Cleaning.Action action = isConverted
                ? Cleaning.Action.CONVERTED
                : repaired != null ? Cleaning.Action.REPAIRED : Cleaning.Action.AMENDED;
        if (kept.size() < gameCount() || !results.isEmpty()) {
            SgfText edited = SgfText.join(kept.stream()
                    .map(number -> judged.containsKey(number)
                            ? judged.get(number)
                            : game(number).sgf().text()));
            return new Cleaning(validation, action, new Sgf(edited), Collections.unmodifiableMap(results));
        }
        if (!isConverted && repaired == null) {
            return new Cleaning(validation, Cleaning.Action.UNCHANGED, null, Map.of());
        }
        return new Cleaning(validation, action, repaired == null ? sgf() : new Sgf(repaired), Map.of());
    }

    /** The verdict on a game whose record has no result, not even an unreadable one, if that verdict has a result. */
    private static Optional<Verdict> newResult(Game game, Function<Game, Verdict> scorer) {
        try {
            RecordInfo info = game.record(GameOptions.defaults(), false).info();
            if (info.result() != null || info.doubts().contains(RecordDoubt.RESULT_UNREADABLE)) {
                return Optional.empty();
            }
            return Optional.of(scorer.apply(game))
                    .filter(verdict -> verdict.result().isPresent());
        } catch (RefereeException cannotBeScored) {
            return Optional.empty();
        }
    }

    void requireGame(int number) {
        int count = gameCount();
        if (number < 1 || (count > 0 && number > count)) {
            throw new InvalidOption(
                    "game",
                    "game is " + number + ", but the file holds " + count + (count == 1 ? " game." : " games."));
        }
    }

    static Encoding encoding(String name) {
        Encoding encoding = Encoding.named(name);
        if (encoding == null) {
            throw new InvalidOption(
                    "charset",
                    '"' + StringUtils.abbreviate(name, 60)
                            + "\" is no known charset. Name one such as UTF-8, GBK, Shift_JIS or ISO-8859-1.");
        }
        return encoding;
    }

    /** The formats of the files that we read. */
    public enum Format implements Named {
        /** The Smart Game Format, in any version. */
        SGF,
        /** Tygem's. */
        GIB,
        /** WBaduk's. */
        NGF,
        /** Pandanet's, also under the name UGI. */
        UGF
    }

    /**
     * What cleaning is to change in a file, besides mending it.
     *
     * @param leftOut the numbers of the games to leave out, such as {@link Duplicates}
     * @param addsResults whether a game without a result is scored, and is written as {@link Verdict#sgf} writes it if
     *     that gives a result
     */
    public record Edits(Set<Integer> leftOut, boolean addsResults) {

        /** No change. */
        public static final Edits NONE = new Edits(Set.of(), false);

        /** Copies the set. */
        public Edits {
            leftOut = Set.copyOf(leftOut);
        }
    }

    /**
     * What cleaning makes of a file.
     *
     * @param validation the verdict on the file as it was read
     * @param action what is to become of it
     * @param sgf the text to store in its place; null if it stays as it is, or is left out
     * @param addedResults the results that were written into it, by the numbers that the games had
     */
    public record Cleaning(
            Validation validation, Action action, @Nullable Sgf sgf, Map<Integer, GameResult> addedResults) {
        /** What is to become of a file. */
        public enum Action implements Named {
            /** It is SGF that is sound, or whose faults no rewriting can mend. */
            UNCHANGED,
            /** It is SGF that was written anew. */
            REPAIRED,
            /** It was in another format, or was given as text, and is now an SGF file. */
            CONVERTED,
            /** It is sound SGF that gained a result, or lost a game that was to be left out. */
            AMENDED,
            /** All its games were to be left out. */
            LEFT_OUT,
            /** No game could be read from it. */
            COPIED
        }
    }
}
