package org.goreferee.sgf.syntax;

import static org.goreferee.sgf.syntax.SyntaxTree.BARE_MOVE_LENGTH;

import java.util.Arrays;
import org.goreferee.Code;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.SourceText;
import org.jspecify.annotations.Nullable;

/** Reads the games, variations and nodes of any text in linear time, without recursion, and reports each repair. */
public final class Parser {

    /** Far above any real node. It bounds what is held in memory to merge the properties of one. */
    public static final int MAX_NODE_PROPERTIES = 100_000;

    /** A tree, and the findings that came before it together with its own. */
    public record Parsed(SyntaxTree tree, Findings findings) {}

    private final SourceText text;
    private final int mostNodes;
    private final boolean splitsAtRoots;
    private final SyntaxTree tree;
    private final Findings findings;
    private final PropertyParser properties;

    /** The stack of open parentheses. Each entry is the node before one, with the number of further ones that opened after that same node. */
    private int[] openAfter = new int[8];

    private int[] openRepeats = new int[8];
    private int depth;
    private int at;
    private int current;
    private State state = State.OPENED;
    private int propertyCount;
    private int moveOffset;
    private int strayEnd = -1;
    private boolean sawInnerRoot;
    private boolean swallowedGames;

    /** Variations after a move that open with FF or GM, as only games do. */
    private int innerGames;

    private boolean sawMove;
    private boolean closedOverGames;

    private enum State {
        OPENED,
        IN_NODE,
        CLOSED
    }

    private Parser(SourceText text, int mostNodes, Findings earlier, boolean splitsAtRoots) {
        this.text = text;
        this.mostNodes = mostNodes;
        this.splitsAtRoots = splitsAtRoots;
        findings = earlier.copy();
        tree = new SyntaxTree(text, Math.min(mostNodes, text.length() / BARE_MOVE_LENGTH + 2));
        properties = new PropertyParser(tree, findings);
    }

    /**
     * Parses a text. A game that never closes would swallow the rest of a collection as its variations, so such a text
     * is read once more, this time ending a game wherever another begins.
     *
     * @throws LimitExceeded past the most nodes, or the most properties in a node
     */
    public static Parsed parse(SourceText text, int mostNodes, Findings earlier) {
        Parser parser = new Parser(text, mostNodes, earlier, false);
        parser.parseCollection();
        if (parser.swallowedGames || parser.closedOverGames) {
            parser = new Parser(text, mostNodes, earlier, true);
            parser.parseCollection();
        }
        return new Parsed(parser.tree, parser.findings);
    }

    /**
     * Where the games of a stretch of text start.
     *
     * @param overflow the limit that stopped the search in the last of them, if one did
     * @param lastSwallowsGames whether the last game is unclosed, and holds what look like more games
     */
    @SuppressWarnings("ArrayRecordComponent") // It is handed over once, and never compared.
    public record Starts(int[] offsets, @Nullable LimitExceeded overflow, boolean lastSwallowsGames) {}

    /** Finds the starts of games, for cutting up a collection that is too large to be read at once. */
    public static Starts findStarts(SourceText text, int mostNodes, boolean splitsAtRoots) {
        Parser parser = new Parser(text, mostNodes, Findings.discarding(), splitsAtRoots);
        LimitExceeded overflow = null;
        try {
            parser.parseCollection();
        } catch (LimitExceeded e) {
            overflow = e;
        }
        if (parser.closedOverGames && !splitsAtRoots) {
            return findStarts(text, mostNodes, true);
        }
        int[] offsets = new int[parser.tree.gameCount()];
        Arrays.setAll(offsets, parser.tree::startOffset);
        return new Starts(offsets, overflow, parser.swallowedGames || (overflow != null && parser.sawInnerRoot));
    }

    /** Where the games of a whole file start. Past a limit it gives those so far, and {@link #parse} refuses the file. */
    public static int[] startsOfGames(SourceText text, int mostNodes) {
        Starts starts = findStarts(text, mostNodes, false);
        return (starts.lastSwallowsGames() ? findStarts(text, mostNodes, true) : starts).offsets();
    }

    private void parseCollection() {
        at = text.skipBlanks(0);
        if (text.at(at) == ';'
                && Identifiers.propertyAt(text, text.skipBlanks(at + 1)).isStandard()) {
            findings.add(Code.MISSING_PARENTHESIS, at, "(");
            tree.startGame(at);
            parseGame();
        }
        while (at < text.length()) {
            int start = nextGame();
            if (start == text.length() && tree.gameCount() == 0) {
                return;
            }
            reportOutside(text.skipBlanks(at), start);
            at = start;
            if (at < text.length()) {
                tree.startGame(at++);
                parseGame();
            }
        }
    }

    /** A program that overwrites a longer file may leave its tail behind the game. The variations in that tail are not taken for games. */
    private int nextGame() {
        int first = text.skipBlanks(at);
        int start = GameStarts.next(text, first);
        while (start != first && tree.gameCount() > 0 && GameStarts.startsMove(text, text.skipBlanks(start + 1))) {
            start = GameStarts.next(text, start + 1);
        }
        return start;
    }

    private void reportOutside(int from, int to) {
        int rest = from;
        while (rest < to && (text.at(rest) == ')' || text.at(rest) == '(')) {
            findings.add(Code.EXTRA_PARENTHESIS, rest, text.at(rest) == ')' ? ")" : "(");
            rest = text.skipBlanks(rest + 1);
        }
        if (rest < to) {
            int move = rest;
            while (move < to && !(tree.gameCount() > 0 && isBareMoveAt(move) && text.at(move) == ';')) {
                move++;
            }
            if (move > rest) {
                findings.add(Code.TEXT_OUTSIDE_GAME, rest, text.excerpt(rest, move));
            }
            if (move < to) {
                findings.add(Code.MOVES_OUTSIDE_GAME, move, text.excerpt(move, to));
            }
        }
    }

    /** Starts just after the game's opening parenthesis. */
    private void parseGame() {
        current = SyntaxTree.NONE;
        depth = 0;
        sawInnerRoot = false;
        sawMove = false;
        innerGames = 0;
        properties.startGame();
        open();
        while (depth > 0) {
            at = text.skipBlanks(at);
            byte next = text.at(at);
            if (next == ';') {
                parseNodeStart();
            } else if (SourceText.isLetter(next)) {
                parseWord();
            } else if (next == ')') {
                close();
            } else if (at == text.length() || (next == '(' && startsNextGame())) {
                endUnclosedGame();
                return;
            } else if (next == '(') {
                if (state == State.OPENED) {
                    findings.add(Code.EXTRA_PARENTHESIS, at, "(");
                }
                at++;
                open();
            } else {
                skipStray(at + 1);
            }
        }
        // A later game's surplus parenthesis can close a game that lacks its own.
        closedOverGames |= innerGames >= 2;
        tree.endGame(at - 1);
    }

    private boolean startsNextGame() {
        boolean root = current != SyntaxTree.NONE && GameStarts.opensRoot(text, at);
        sawInnerRoot |= root;
        if (root && sawMove) {
            Property first = GameStarts.firstProperty(text, at);
            innerGames += first == Property.FF || first == Property.GM ? 1 : 0;
        }
        return root && splitsAtRoots;
    }

    private void endUnclosedGame() {
        swallowedGames |= sawInnerRoot;
        int end = at;
        while (end > 0 && SourceText.isBlank(text.at(end - 1))) {
            end--;
        }
        end = Math.max(end - (end == at && at < text.length() ? 1 : 0), tree.offset(tree.nodeCount() - 1));
        if (!properties.wasCutOff() && !tree.isDamaged(tree.nodeCount() - 1)) {
            findings.add(Code.MISSING_PARENTHESIS, end, ")");
        }
        tree.endGame(end);
    }

    private void open() {
        state = State.OPENED;
        if (depth > 0 && openAfter[depth - 1] == current) {
            openRepeats[depth - 1]++;
            return;
        }
        if (depth == openAfter.length) {
            openAfter = Arrays.copyOf(openAfter, depth * 2);
            openRepeats = Arrays.copyOf(openRepeats, depth * 2);
        }
        openAfter[depth] = current;
        openRepeats[depth++] = 0;
    }

    private void close() {
        if (state == State.OPENED) {
            findings.add(Code.EMPTY_VARIATION, at);
        }
        current = openAfter[depth - 1];
        if (openRepeats[depth - 1]-- == 0) {
            depth--;
        }
        state = State.CLOSED;
        at++;
    }

    private void parseNodeStart() {
        addNode(at);
        if (!isBareMoveAt(at)) {
            at++;
            return;
        }
        sawMove = true;
        int last = lastInRunOfBareMoves(at);
        int followers = (last - at) / BARE_MOVE_LENGTH;
        requireRoomFor(followers);
        current = tree.addAfterBareMoves(followers);
        int next = text.skipBlanks(last + BARE_MOVE_LENGTH);
        byte after = text.at(next);
        if (after == ';' || after == ')' || after == '(') {
            tree.markBareMove(current);
            at = next;
        } else {
            at = last + 1;
        }
    }

    private int lastInRunOfBareMoves(int first) {
        byte[] bytes = text.bytes();
        int end = text.length() - BARE_MOVE_LENGTH;
        int next = first + BARE_MOVE_LENGTH;
        while (next <= end && bytes[next] == ';' && isBareMove(bytes, next)) {
            next += BARE_MOVE_LENGTH;
        }
        return next - BARE_MOVE_LENGTH;
    }

    private boolean isBareMoveAt(int start) {
        return start + BARE_MOVE_LENGTH <= text.length() && isBareMove(text.bytes(), start);
    }

    private static boolean isBareMove(byte[] bytes, int start) {
        return (bytes[start + 1] == 'B' || bytes[start + 1] == 'W')
                && bytes[start + 2] == '['
                && bytes[start + 3] >= 'a'
                && bytes[start + 4] >= 'a'
                && bytes[start + 5] == ']';
    }

    private void requireRoomFor(int nodes) {
        if (nodes > mostNodes - tree.nodeCount()) {
            throw new LimitExceeded(Limit.FILE_NODES, mostNodes);
        }
    }

    private void addNode(int offset) {
        requireRoomFor(1);
        if (state == State.CLOSED) {
            findings.add(Code.NODE_AFTER_VARIATION, offset);
        }
        current = tree.addNode(offset, current);
        state = State.IN_NODE;
        propertyCount = 0;
        moveOffset = -1;
    }

    private void parseWord() {
        int start = at;
        int end = Identifiers.end(text, start);
        int next = text.skipBlanks(end);
        if (text.at(next) != '[') {
            skipWord(start, end, next == text.length());
            return;
        }
        Property property = Identifiers.property(text, start, end);
        boolean isMove = property.role() == Property.Role.MOVE;
        if (state != State.IN_NODE || (isMove && moveOffset >= 0 && !repeatsMove(start))) {
            findings.add(Code.MISSING_SEMICOLON, start);
            addNode(start);
        }
        if (++propertyCount > MAX_NODE_PROPERTIES) {
            throw new LimitExceeded(Limit.NODE_PROPERTIES, MAX_NODE_PROPERTIES);
        }
        if (isMove) {
            moveOffset = start;
        }
        at = properties.parse(current, property, start, end);
    }

    /** The same move twice in a node is one move; two different ones lack the semicolon between them. */
    private boolean repeatsMove(int start) {
        int length = BARE_MOVE_LENGTH - 1;
        return text.latin1(start, start + length).equals(text.latin1(moveOffset, moveOffset + length));
    }

    /** A word with no value is stray text, unless it is what is left of a move or the end of a cut file. */
    private void skipWord(int start, int end, boolean endsText) {
        boolean standsAlone = start != strayEnd && state == State.IN_NODE;
        byte first = text.at(start);
        boolean isMove = (first == 'B' || first == 'W')
                && propertyCount == 0
                && (end == start + 1 || (end == start + 3 && text.at(end) == ']'));
        if (standsAlone && endsText && Identifiers.isAllCapitals(text, start, end)) {
            findings.add(Code.TRUNCATED, start, text.excerpt(start, end));
        } else if (standsAlone && isMove) {
            findings.add(Code.PROPERTY_WITHOUT_VALUE, start, text.excerpt(start, start + 1));
        } else {
            skipStray(end);
            return;
        }
        tree.markDamaged(current);
        at = end;
        strayEnd = text.skipBlanks(end);
    }

    /** Skips to at least the given offset, and reports a run of stray text only once. */
    private void skipStray(int to) {
        int end = to;
        if (text.at(at) == '\\' && "rnt".indexOf(text.at(end)) >= 0) {
            end++;
        }
        if (at != strayEnd) {
            if (isPointValueAt(at) && state == State.IN_NODE) {
                findings.add(Code.VALUE_WITHOUT_PROPERTY, at, text.excerpt(at, at + 4));
                tree.markDamaged(current);
            } else {
                findings.add(Code.STRAY_TEXT, at, strayExcerpt());
            }
        }
        at = end;
        strayEnd = text.skipBlanks(end);
    }

    private boolean isPointValueAt(int start) {
        return text.at(start) == '['
                && SourceText.isLetter(text.at(start + 1))
                && SourceText.isLetter(text.at(start + 2))
                && text.at(start + 3) == ']';
    }

    private String strayExcerpt() {
        int end = at + 1;
        while (end < text.length() && end < at + 40 && ";()[\r\n".indexOf(text.at(end)) < 0) {
            end++;
        }
        boolean beforeValue = text.at(end) == '[';
        while (beforeValue && end > at + 1 && SourceText.isCapital(text.at(end - 1))) {
            end--;
        }
        return text.excerpt(at, end);
    }
}
