package org.goreferee.sgf;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.goreferee.Code;
import org.goreferee.Diagnostic.Place;
import org.goreferee.GameFile.Format;
import org.goreferee.diagnostic.Finding;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.FileKind;
import org.goreferee.encoding.LineCounter;
import org.goreferee.encoding.SourceText;
import org.goreferee.record.GameChoice;
import org.goreferee.record.GameRecord;
import org.goreferee.record.ReadLimits;
import org.goreferee.record.RecordFile;
import org.goreferee.sgf.decoding.Decoder;
import org.goreferee.sgf.syntax.Parser;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/** The reader of SGF. It finds the games and their nodes at once, and reads a game's properties when it is asked for. */
public final class SgfFile implements RecordFile {
    private final SyntaxTree tree;
    private final FindingList findings;
    private final NavigableMap<Integer, List<Finding>> byOffset;
    private final LineCounter lines;

    private SgfFile(SourceText text, @Nullable FileKind binaryKind, ReadLimits limits, Findings decoding) {
        Parser.Parsed parsed = Parser.parse(text, limits.nodes(), decoding);

        tree = parsed.tree();
        // How a file without games was decoded is beside the point.
        findings = (tree.gameCount() > 0
                        ? parsed.findings()
                        : noGame(binaryKind != null ? binaryKind : FileKind.ofText(text)))
                .toList();
        byOffset = findings.listed().stream()
                .collect(Collectors.groupingBy(Finding::offset, TreeMap::new, Collectors.toList()));
        lines = new LineCounter(tree.text());
    }

    /** Reads bytes, which must not change afterwards. A forced encoding overrules both CA and detection. */
    public static SgfFile read(byte[] bytes, @Nullable Encoding forced, ReadLimits limits) {
        Findings findings = new Findings();
        FileKind kind = FileKind.ofBinary(bytes);
        SourceText text =
                kind != null ? Decoder.decode("", findings) : Decoder.decode(bytes, forced, limits.nodes(), findings);
        return new SgfFile(text, kind, limits, findings);
    }

    public static SgfFile read(String text, ReadLimits limits) {
        Findings findings = new Findings();
        return new SgfFile(Decoder.decode(text, findings), null, limits, findings);
    }

    private static Findings noGame(@Nullable FileKind kind) {
        Findings findings = new Findings();
        if (kind == null) {
            findings.add(Code.NO_GAME, 0);
        } else {
            findings.add(Code.WRONG_FORMAT, 0, kind.formatName());
        }
        return findings;
    }

    @Override
    public Format format() {
        return Format.SGF;
    }

    @Override
    public int gameCount() {
        return tree.gameCount();
    }

    @Override
    public String charset() {
        return tree.text().charset();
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
    public GameRecord game(GameChoice choice) {
        return read(choice).record();
    }

    SgfGame read(GameChoice choice) {
        return new SgfGame(this, choice, findingsAround(Objects.checkIndex(choice.number() - 1, gameCount())));
    }

    @Override
    public SourceText.@Nullable Part decodingOf(int game) {
        return tree.text().partAt(tree.startOffset(game - 1));
    }

    /** A collector that starts with what decoding and the syntax brought up in one game and in the text next to it. */
    private Findings findingsAround(int game) {
        Findings around = new Findings();
        if (gameCount() == 1) {
            return around.addAll(findings);
        }
        int from = game == 0 ? 0 : tree.endOffset(game - 1) + 1;
        int to = game + 1 == gameCount() ? Integer.MAX_VALUE : tree.startOffset(game + 1);
        byOffset.subMap(from, Math.max(from, to)).values().forEach(found -> found.forEach(around::add));
        return around;
    }

    SyntaxTree tree() {
        return tree;
    }
}
