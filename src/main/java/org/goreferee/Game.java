package org.goreferee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.goreferee.Node.Clock;
import org.goreferee.Position.Prisoners;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Step.Setup;
import org.goreferee.Variant.Placement;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.NoSuchLineException;
import org.goreferee.referee.MoveList;
import org.goreferee.referee.MoveListReader;
import org.goreferee.referee.MoveRecords;
import org.goreferee.sgf.Amendments;
import org.goreferee.sgf.SgfWriter;
import org.goreferee.sgf.values.Dates;
import org.jspecify.annotations.Nullable;

/**
 * One game with all its variations: a {@linkplain GameFile#game game of a file}, or one that was
 * {@linkplain #builder built from moves}. It is immutable, and not yet judged.
 */
public final class Game {
    /** A handicap in the options changes which stones a record holds, so the record is read for each job. */
    private interface Source {
        GameRecord read(List<Integer> path, @Nullable Integer handicap, boolean annotated);
    }

    private final Source source;
    private final @Nullable GameFile file;

    Game(GameFile file, int number) {
        this.file = file;
        source = (path, handicap, annotated) -> file.records().game(new GameChoice(number, path, handicap, annotated));
    }

    /** A game whose stones are all in place, so that a handicap in the options is only a number. */
    Game(GameRecord record) {
        this((path, handicap, annotated) -> MoveRecords.withHandicap(record, handicap));
    }

    private Game(Source source) {
        this.source = source;
        file = null;
    }

    /** Begins a game on an empty board. */
    public static Builder builder(BoardSize size) {
        return new Builder(size);
    }

    /** The file that the game comes from. It is empty for a game that was built from moves. */
    public Optional<GameFile> file() {
        return Optional.ofNullable(file);
    }

    /** What the record says about the game. */
    public GameInfo info() {
        return record(GameOptions.defaults(), false).info().published();
    }

    /** The setup and the moves of the main line, whether they are legal or not. */
    public List<Step> steps() {
        return Collections.unmodifiableList(
                record(GameOptions.defaults(), false).steps());
    }

    /** The game as clean SGF. {@link Replay#sgf} and {@link Verdict#sgf} also write what it was judged under. */
    public Sgf sgf() {
        return new Sgf(SgfWriter.write(record(GameOptions.defaults(), false), Amendments.NONE));
    }

    GameRecord record(GameOptions options, boolean annotated) {
        if (file == null && options.path().stream().anyMatch(child -> child != 1)) {
            throw new InvalidOption("path", "path is for SGF. Leave it out with a move list.");
        }
        try {
            GameRecord record = source.read(options.path(), options.handicap(), annotated);
            Integer node = options.untilNode();
            return node == null ? record : record.untilNode(node);
        } catch (NoSuchLineException e) {
            throw new InvalidOption("path", String.valueOf(e.getMessage()));
        }
    }

    /**
     * What a game is played under.
     *
     * @param size the board
     * @param rules the variant with its switches
     * @param komi the points that White gets
     * @param handicap the number of handicap stones; 0 for an even game, and 1 for no stone but the handicap komi
     */
    public record Settings(BoardSize size, Rules rules, Quarters komi, int handicap) {
        /** An even game with the variant's usual komi. */
        public static Settings of(Variant variant, BoardSize size) {
            return new Settings(size, variant.rules(), variant.komi(), 0);
        }

        /** The same with another komi, which must be a multiple of 0.25. */
        public Settings withKomi(double points) {
            return new Settings(size, rules, Quarters.exactly("komi", points), handicap);
        }

        /** The same with a handicap. The komi stays as it is. */
        public Settings withHandicap(int stones) {
            return new Settings(size, rules, komi, stones);
        }
    }

    /**
     * Builds a game from its moves. Colours alternate unless a move names its own. Nothing is judged yet, so an
     * illegal move is taken, and reported by {@link Referee#replay(Game)}.
     */
    public static final class Builder {
        private final BoardSize size;
        private final List<MoveList.Turn> turns = new ArrayList<>();
        private Placement placement = Placement.FIXED;
        private Setup setup = new Setup(List.of(), List.of(), List.of(), null);
        private Prisoners prisoners = Prisoners.NONE;
        private GameInfo info = GameInfo.NONE;

        private Builder(BoardSize size) {
            this.size = size;
        }

        /** The rules, komi, handicap, names and recorded result of the game. Options of a job beat them. */
        public Builder info(GameInfo given) {
            if (given.date() != null && !Dates.isStandard(given.date())) {
                throw new InvalidOption("info.date", "date must be a real date such as 2024-03-09.");
            }
            info = given;
            return this;
        }

        /** With {@code FREE}, Black's first moves are the handicap stones. By default they go on the fixed points. */
        public Builder placement(Placement chosen) {
            placement = chosen;
            return this;
        }

        /** The stones on the board before the first move. Black stones given here replace the handicap stones. */
        public Builder setUp(List<Point> black, List<Point> white) {
            setup = new Setup(black, white, List.of(), setup.toPlay());
            return this;
        }

        /** Who makes the first move. By default that is Black, or White after handicap stones. */
        public Builder firstPlayer(Color color) {
            setup = new Setup(setup.black(), setup.white(), List.of(), color);
            return this;
        }

        /** The stones that each player has taken before the first move. */
        public Builder prisoners(Prisoners taken) {
            prisoners = taken;
            return this;
        }

        /** Adds a stone of the player whose turn it is. */
        public Builder play(Point point) {
            return add(new MoveList.Turn(null, point, false));
        }

        /** Adds a move of a given colour. */
        public Builder play(Move move) {
            return add(new MoveList.Turn(move.color(), move.point(), false));
        }

        /** Adds a pass of the player whose turn it is. */
        public Builder pass() {
            return add(new MoveList.Turn(null, null, false));
        }

        /** The player whose turn it is resigns. */
        public Builder resign() {
            return add(new MoveList.Turn(null, null, true));
        }

        /** A player resigns, which either may do at any time. */
        public Builder resign(Color color) {
            return add(new MoveList.Turn(color, null, true));
        }

        /**
         * Gives the last move a comment, the clock of the player who made it, or both. Either may be null.
         *
         * @throws InvalidOption unless a stone or a pass was added last
         */
        public Builder annotate(@Nullable String comment, @Nullable Clock clock) {
            int index = turns.size() - 1;
            if (index < 0 || turns.get(index).resigns()) {
                throw new InvalidOption(
                        "moves." + Math.max(0, index), "Only a stone or a pass can have a comment or a time.");
            }
            MoveList.Turn last = turns.get(index);
            turns.set(index, new MoveList.Turn(last.color(), last.point(), false, comment, clock));
            return this;
        }

        /** Makes the game. A setup or handicap that does not fit the board is refused when the game is judged. */
        public Game build() {
            MoveList list = new MoveList(size, List.copyOf(turns), placement, setup, prisoners, info);
            return new Game((path, handicap, annotated) -> new MoveListReader(list, handicap).read());
        }

        private Builder add(MoveList.Turn turn) {
            turns.add(turn);
            return this;
        }
    }
}
