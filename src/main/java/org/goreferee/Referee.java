package org.goreferee;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import org.goreferee.GameFile.Cleaning;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.Transcoder;
import org.goreferee.formats.GameFiles;
import org.goreferee.i18n.Locales;
import org.goreferee.record.ReadLimits;
import org.goreferee.referee.Estimates;
import org.goreferee.referee.Replayer;
import org.goreferee.referee.Scoring;
import org.goreferee.referee.Validator;
import org.goreferee.rulebook.Rulebook;
import org.goreferee.score.Estimator;
import org.goreferee.score.Scorer;
import org.goreferee.sgf.decoding.Decoder;
import org.goreferee.sgf.syntax.Parser;
import org.jspecify.annotations.Nullable;

/**
 * The way into the library. It reads files, and replays, scores, validates and cleans games.
 *
 * <pre>{@code
 * Referee referee = Referee.create();
 * Verdict verdict = referee.score(referee.read(Path.of("final.sgf")).game(1));
 * verdict.result().ifPresent(System.out::println);
 * }</pre>
 *
 * <p>An illegal move is an answer, and is reported in the result. What cannot be answered throws a
 * {@link RefereeException}. One referee may be shared between threads. A job whose thread is interrupted stops with a
 * {@link java.util.concurrent.CancellationException}.
 */
public final class Referee {
    /**
     * The most heap, in bytes, that one count or estimate needs while it runs, for its deepest reading and for the
     * network on the largest board. Most need far less. It tells how many can safely run at once.
     */
    public static final long SCORING_BYTES =
            Scorer.READING_BYTES + (long) Estimator.BYTES_PER_POINT * BoardSize.LARGEST.area();

    private final long fileBytes;
    private final ReadLimits limits;
    private final Executor helpers;
    private final int helperCount;
    private final Locales locales;
    private final Rulebook rulebook = new Rulebook();

    private Referee(Builder builder) {
        fileBytes = builder.fileBytes;
        limits = new ReadLimits(builder.fileNodes, builder.lineMoves);
        helpers = builder.helpers;
        helperCount = builder.helperCount;
        locales = Locales.load(Optional.ofNullable(builder.localeFolder));
    }

    /** A referee with the default limits and the shipped languages. It starts no thread. */
    public static Referee create() {
        return builder().build();
    }

    /** Begins a referee with other limits, helper threads or further languages. */
    public static Builder builder() {
        return new Builder();
    }

    /** Reads an SGF, GIB, NGF or UGF file. Its format and its charset are found from its content. */
    public GameFile read(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return read(bytes.readNBytes((int) Math.min(fileBytes + 1, Integer.MAX_VALUE)));
        }
    }

    /** Reads the bytes of a file. They are not copied, and must not change afterwards. */
    public GameFile read(byte[] bytes) {
        return read(bytes, null);
    }

    /**
     * Reads the bytes of a file in a given charset, whatever the file itself says.
     *
     * @param charset a name in any common spelling, such as {@code Shift_JIS}; null to have it found
     */
    public GameFile read(byte[] bytes, @Nullable String charset) {
        requireSize(bytes.length);
        Encoding forced = charset == null ? null : GameFile.encoding(charset);
        return new GameFile(GameFiles.read(bytes, forced, limits), bytes, forced != null);
    }

    /** Reads the text of a file. */
    public GameFile readText(String text) {
        requireSize(text.length());
        return new GameFile(GameFiles.read(text, limits), null, false);
    }

    /** Plays the main line of a game under its own rules, up to its end or its first illegal move. */
    public Replay replay(Game game) {
        return replay(game, GameOptions.defaults());
    }

    /** Plays a line of a game as the options say. */
    public Replay replay(Game game, GameOptions options) {
        return new Replay(game, options, Replayer.replay(game.record(options, false), options.forReplay(), limits));
    }

    /** Replays a game and counts it. The dead stones are those that the record marks, or else are found. */
    public Verdict score(Game game) {
        return score(game, GameOptions.defaults());
    }

    /** Replays a game as the options say, and counts it. */
    public Verdict score(Game game, GameOptions options) {
        return score(replay(game, options), ScoreOptions.defaults());
    }

    /** Counts the position that a replay has reached, for example with the dead stones that the players agreed on. */
    public Verdict score(Replay replay, ScoreOptions options) {
        return new Verdict(replay, Scoring.score(replay.played(), options));
    }

    /** Checks every property and every move of every variation of every game. */
    public Validation validate(GameFile file) {
        return validate(file, GameOptions.defaults());
    }

    /** Checks a whole file as the options say. */
    public Validation validate(GameFile file, GameOptions options) {
        return new Validator(file.records(), options.forValidation(null), limits).validate(helpers, helperCount);
    }

    /**
     * Checks one game of a file.
     *
     * @param game its number, from 1
     */
    public Validation validate(GameFile file, int game, GameOptions options) {
        file.requireGame(game);
        return new Validator(file.records(), options.forValidation(game), limits).validate(helpers, helperCount);
    }

    /** Validates a file, and writes it anew as clean SGF if that mends anything. */
    public Cleaning clean(GameFile file) {
        return clean(file, GameOptions.defaults());
    }

    /** Cleans a file. Findings that the options ignore are no reason to write it anew. */
    public Cleaning clean(GameFile file, GameOptions options) {
        return clean(file, options, GameFile.Edits.NONE);
    }

    /** Cleans a file, and leaves out games or adds results on the way. */
    public Cleaning clean(GameFile file, GameOptions options, GameFile.Edits edits) {
        return file.cleaned(validate(file, options), edits, game -> score(game, options));
    }

    /** The rules of a variant for somebody who has never played, with diagrams. */
    public RulesText rules(Variant variant, Language language) {
        return rulebook.rules(variant, language.messages());
    }

    /**
     * The closest language that the referee speaks, or else English.
     *
     * @param wanted a BCP 47 tag such as {@code pt-BR}, or a list of them as in HTTP's {@code Accept-Language}
     */
    public Language language(String wanted) {
        return new Language(locales.choose(null, wanted));
    }

    /** Every language that the referee speaks, English first. */
    public List<Language> languages() {
        return locales.all().stream().map(Language::new).toList();
    }

    /** What was passed over in the files of the {@linkplain Builder#localeFolder locale folder}, in English. */
    public List<String> localeWarnings() {
        return locales.warnings();
    }

    /** The largest input that a limit allows. It is empty for the limits on batches, which the service sets. */
    public OptionalLong maximum(Limit limit) {
        return switch (limit) {
            case FILE_BYTES -> OptionalLong.of(fileBytes);
            case FILE_NODES -> OptionalLong.of(limits.nodes());
            case LINE_MOVES -> OptionalLong.of(limits.lineMoves());
            case NODE_PROPERTIES -> OptionalLong.of(Parser.MAX_NODE_PROPERTIES);
            case SETUP_POINTS -> OptionalLong.of(ReadLimits.MAX_SETUP_POINTS);
            case VARIATION_SETUP -> OptionalLong.of(ReadLimits.MAX_VARIATION_SETUP);
            case BOARD_WORK -> OptionalLong.of(ReadLimits.MAX_BOARD_WORK);
            case CAPTURED_STONES -> OptionalLong.of(ReadLimits.MAX_CAPTURED_STONES);
            case LINE_ANNOTATIONS -> OptionalLong.of(ReadLimits.MAX_LINE_ANNOTATIONS);
            case LINE_TEXT -> OptionalLong.of(ReadLimits.MAX_LINE_TEXT);
            case LEGACY_GAMES -> OptionalLong.of(Decoder.MAX_LEGACY_GAMES);
            case DECODED_GROWTH -> OptionalLong.of(Transcoder.MAX_GROWTH_BYTES);
            case LEAD_POINTS -> OptionalLong.of(Estimates.MAX_LEAD_POINTS);
            case BATCH_BYTES, BATCH_UNPACKED_BYTES, BATCH_FILES -> OptionalLong.empty();
        };
    }

    private void requireSize(long bytes) {
        if (bytes > fileBytes) {
            throw new LimitExceeded(Limit.FILE_BYTES, fileBytes);
        }
    }

    /** The settings of a referee. */
    public static final class Builder {
        private long fileBytes = 16 << 20;
        private int fileNodes = ReadLimits.DEFAULT.nodes();
        private int lineMoves = ReadLimits.DEFAULT.lineMoves();
        private Executor helpers = Runnable::run;
        private int helperCount;
        private @Nullable Path localeFolder;

        private Builder() {}

        /** The most bytes in one file. The default is 16 MiB. */
        public Builder fileBytes(long maximum) {
            fileBytes = maximum;
            return this;
        }

        /** The most nodes in one file. The default is 1,000,000. */
        public Builder fileNodes(int maximum) {
            fileNodes = maximum;
            return this;
        }

        /** The most moves in one line of play. The default is 100,000. */
        public Builder lineMoves(int maximum) {
            lineMoves = maximum;
            return this;
        }

        /**
         * Lets other threads help when a large collection is validated. They change no result, and the calling thread
         * never waits for one that has not started.
         *
         * @param count the most tasks that one job hands to the executor
         */
        public Builder helpers(Executor executor, int count) {
            helpers = executor;
            helperCount = count;
            return this;
        }

        /** A folder of locale files, which add languages or change the wording of the shipped ones. */
        public Builder localeFolder(Path folder) {
            localeFolder = folder;
            return this;
        }

        /** Makes the referee. A locale file that cannot be used throws an exception that names it and the cure. */
        public Referee build() {
            return new Referee(this);
        }
    }
}
