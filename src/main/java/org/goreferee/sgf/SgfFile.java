package org.goreferee.sgf;

import java.util.List;
import java.util.Objects;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Diagnostics;
import org.goreferee.diagnostic.Findings;
import org.goreferee.diagnostic.Findings.Finding;
import org.goreferee.diagnostic.LimitExceededException;
import org.goreferee.encoding.Encoding;
import org.goreferee.encoding.FileKind;
import org.goreferee.encoding.SourceText;
import org.goreferee.sgf.decoding.Decoder;
import org.goreferee.sgf.syntax.Parser;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/**
 * The one reader behind every route. Any bytes give a file, perhaps one without games; only a limit throws, with a
 * {@link LimitExceededException}. A game's properties are read when the game is asked for. Only {@link #gameWith} may be
 * called from several threads at once.
 */
public final class SgfFile {

    private final SyntaxTree tree;
    private final SgfLimits limits;
    private final Findings findings;
    private final List<Finding> sorted;
    private final Locator locator;

    private SgfFile(SourceText text, @Nullable FileKind binaryKind, SgfLimits limits, Findings decoding) {
        Parser.Parsed parsed = Parser.parse(text, limits.nodes(), decoding);
        this.limits = limits;
        tree = parsed.tree();
        // How a file without games was decoded is beside the point.
        findings = tree.gameCount() > 0
                ? parsed.findings()
                : noGame(binaryKind != null ? binaryKind : FileKind.ofText(text));
        sorted = findings.inFileOrder();
        locator = new Locator(tree);
    }

    /** Reads bytes, which must not change afterwards. A forced encoding overrules both CA and detection. */
    public static SgfFile read(byte[] bytes, @Nullable Encoding forced, SgfLimits limits) {
        Findings findings = new Findings();
        FileKind kind = FileKind.ofBinary(bytes);
        SourceText text = kind != null ? Decoder.decode("", findings) : Decoder.decode(bytes, forced, findings);
        return new SgfFile(text, kind, limits, findings);
    }

    public static SgfFile read(String text, SgfLimits limits) {
        Findings findings = new Findings();
        return new SgfFile(Decoder.decode(text, findings), null, limits, findings);
    }

    private static Findings noGame(@Nullable FileKind kind) {
        Findings findings = new Findings();
        if (kind == null) {
            findings.add(Code.NO_GAME, 0);
        } else {
            findings.add(Code.WRONG_FORMAT, 0, kind.description());
        }
        return findings;
    }

    public int gameCount() {
        return tree.gameCount();
    }

    /** The charset that the file was read in; in a mixed collection, the first. */
    public String charset() {
        return tree.text().charset();
    }

    public SgfLimits limits() {
        return limits;
    }

    /** What decoding and the syntax brought up. For a file without games it is the one error that says why. */
    public Diagnostics diagnostics() {
        return locate(findings);
    }

    /**
     * Reads a game along a path.
     *
     * @param number from 1 to {@link #gameCount()}
     * @param path the child to take at each fork, from 1; empty for the main line
     * @param handicap replaces HA
     * @throws NoSuchLineException if the game has no such line
     * @throws LimitExceededException if the line has too many moves
     */
    public SgfGame game(int number, List<Integer> path, @Nullable Integer handicap) {
        int index = Objects.checkIndex(number - 1, gameCount());
        SgfGame game = new SgfGame(this, index, path, handicap, findingsAround(number));
        if (game.moveCount() > limits.lineMoves()) {
            throw new LimitExceededException(LimitExceededException.Limit.LINE_MOVES, limits.lineMoves());
        }
        return game;
    }

    /** A collector that starts with the findings of decoding and the syntax in one game and the text next to it. */
    public Findings findingsAround(int number) {
        if (gameCount() == 1) {
            return findings.copy();
        }
        int game = number - 1;
        int from = game == 0 ? 0 : tree.endOffset(game - 1) + 1;
        int to = game + 1 == gameCount() ? Integer.MAX_VALUE : tree.startOffset(game + 1);
        Findings around = new Findings();
        for (Finding finding : sorted) {
            if (finding.offset() >= from && finding.offset() < to) {
                around.add(finding);
            }
        }
        return around;
    }

    /** Reads a game along its main line, and adds what it finds to findings that several games share. */
    public SgfGame gameWith(Findings shared, int number, @Nullable Integer handicap) {
        return new SgfGame(this, Objects.checkIndex(number - 1, gameCount()), List.of(), handicap, shared);
    }

    /** A collector that starts with the findings of decoding and the syntax. */
    public Findings newFindings() {
        return findings.copy();
    }

    public Diagnostics locate(Findings found) {
        return locator.locate(found, null);
    }

    SyntaxTree tree() {
        return tree;
    }

    Locator locator() {
        return locator;
    }
}
