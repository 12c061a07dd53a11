package org.goreferee.formats;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Diagnostic.Place;
import org.goreferee.GameFile.Format;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.Step.Setup;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.LineCounter;
import org.goreferee.encoding.SourceText;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.GameRecord.Loss;
import org.goreferee.record.GameRecord.Origin;
import org.goreferee.record.GameTree;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.record.Variation;
import org.goreferee.rules.Handicap;
import org.jspecify.annotations.Nullable;

/** A file in a server's own format. It holds one game, or none if it is unreadable from before the first move. */
final class ServerFile implements RecordFile {

    private final Format format;
    private final SourceText text;
    private final LineCounter lines;
    private final GameDraft.Finished game;
    private final int gameCount;
    private final FindingList findings;

    /** The findings are those of decoding the text. */
    ServerFile(
            Format format,
            BiConsumer<Iterator<TextLine>, GameDraft> reader,
            SourceText text,
            ReadLimits limits,
            Findings found) {
        this.format = format;
        this.text = text;
        lines = new LineCounter(text);
        // Each line counts as a node, which bounds the work and the memory.
        if (TextLine.starts(text).skip(limits.nodes()).findAny().isPresent()) {
            throw new LimitExceeded(Limit.FILE_NODES, limits.nodes());
        }
        GameDraft draft = new GameDraft(lastCharacter(text), found);
        reader.accept(TextLine.of(text).iterator(), draft);
        game = draft.finish();
        Loss loss = game.loss();
        if (loss != null && loss.movesBefore() == 0) {
            gameCount = 0;
            findings = new FindingList(List.of(loss.cause()), Map.of());
        } else {
            gameCount = 1;
            findings = found.toList();
        }
    }

    @Override
    public Format format() {
        return format;
    }

    @Override
    public int gameCount() {
        return gameCount;
    }

    @Override
    public String charset() {
        return text.charset();
    }

    @Override
    public FindingList findings() {
        return findings;
    }

    @Override
    public Place placeOf(int offset) {
        return lines.placeOf(offset);
    }

    @Override
    public SourceText.@Nullable Part decodingOf(int number) {
        return text.partAt(0);
    }

    @Override
    public GameRecord game(GameChoice choice) {
        Objects.checkIndex(choice.number() - 1, gameCount);
        int handicap = Objects.requireNonNullElse(choice.handicap(), game.info().handicap());
        GameTree tree = GameTree.ofMoves(setup(handicap), game.moves(), move -> game.offsets()[move], game.comments());
        return new GameRecord(
                game.info().withHandicap(handicap),
                tree,
                new Variation(tree.shape(), choice.path()),
                0,
                List.of(),
                Map.of(),
                game.loss(),
                findings,
                new Origin(this, choice, text.length()));
    }

    /** As in SGF, a handicap that the request gives places its stones only if the file has none. */
    private @Nullable Setup setup(int handicap) {
        Setup own = game.setup();
        if (!own.black().isEmpty() || !own.white().isEmpty()) {
            return own;
        }
        BoardSize size = Objects.requireNonNull(game.info().size());
        return handicap < 2 || handicap > Handicap.maxFixed(size)
                ? null
                : new Setup(Handicap.fixedPoints(size, handicap), List.of(), List.of(), Color.WHITE);
    }

    private static int lastCharacter(SourceText text) {
        int last = Math.max(0, text.length() - 1);
        while (last > 0 && SourceText.isBlank(text.at(last))) {
            last--;
        }
        return last;
    }
}
