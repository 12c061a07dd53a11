package org.goreferee.sgf;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.Quarters;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.GameChoice;
import org.goreferee.record.RecordDoubt;
import org.goreferee.record.RecordInfo;
import org.goreferee.record.StoredSettings;
import org.goreferee.record.TerritoryMarks;
import org.goreferee.record.Variation;
import org.goreferee.sgf.decoding.GuessProperty;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.goreferee.sgf.values.NamedRules;
import org.goreferee.sgf.values.Results;
import org.goreferee.sgf.values.Sizes;

/** Writes one game, node by node, without recursion. */
final class GameWriter {

    private static final int LINE_BYTES = 72;

    /** Mending overlapped rectangles, or giving a million empty games a header, can multiply a file's size. */
    private static final int MAX_GROWTH_BYTES = 16 << 20;

    private final SgfGame game;
    private final RecordInfo info;
    private final Amendments amendments;
    private final SgfText out;
    private final SyntaxTree tree;
    private final int root;
    private final NodeReader reader;
    private final Map<Integer, List<String>> damage;
    private final int nodeReached;
    private final int infoNode;
    private final int handicapNode;

    /** The order of writing, by a node's number within its game. It is the file's order, except that the chosen line comes first. */
    private final int[] firstChildren;

    private final int[] nextSiblings;
    private int lineStart;
    private boolean breaksLine;

    GameWriter(SgfFile file, GameChoice choice, Amendments amendments, SgfText out) {
        game = file.read(choice);
        info = game.record().info();
        this.amendments = amendments;
        this.out = out;
        tree = file.tree();
        root = tree.root(choice.number() - 1);
        int size = game.record().tree().shape().size();
        NodeBoards boards =
                info.size() == null ? null : new NodeBoards(game.record().tree(), info.size());
        reader = new NodeReader(tree, root, game.nodes().dialect(), boards, Findings.discarding());
        damage = DamageProperty.valuesOf(game.record());
        nodeReached = root
                + game.record()
                        .nodeReached(amendments.settings().or(info.settings()).untilMove());
        firstChildren = new int[size];
        nextSiblings = new int[size];
        infoNode = root + game.nodes().infoNode();
        handicapNode = root + game.nodes().handicapNode();
        orderChildren();
    }

    private void orderChildren() {
        Variation line = game.record().line();
        Arrays.fill(firstChildren, SyntaxTree.NONE);
        for (int node = root + firstChildren.length - 1; node > root; node--) {
            if (line.indexOf(node - root) < 0) {
                putFirst(node);
            }
        }
        for (int index = 1; index < line.length(); index++) {
            putFirst(root + line.node(index));
        }
    }

    private void putFirst(int node) {
        int parent = tree.parent(node) - root;
        nextSiblings[node - root] = firstChildren[parent];
        firstChildren[parent] = node;
    }

    void write() {
        out.append('(');
        for (int node = root; node != SyntaxTree.NONE; node = next(node)) {
            if (node != root) {
                startNode(tree.parent(node));
            }
            writeNode(node);
            long most = (long) tree.text().length() + MAX_GROWTH_BYTES;
            if (out.length() > most) {
                throw new LimitExceeded(Limit.FILE_BYTES, most);
            }
        }
        out.append(")\n");
    }

    private void startNode(int parent) {
        boolean opensVariation = tree.isFork(parent);
        if (opensVariation || breaksLine || out.length() - lineStart >= LINE_BYTES) {
            lineStart = out.append('\n').length();
        }
        if (opensVariation) {
            out.append('(');
            reader.given().backTo(parent);
        }
    }

    /** The next node to write. The variations that end on the way are closed. */
    private int next(int written) {
        if (firstChildren[written - root] != SyntaxTree.NONE) {
            return firstChildren[written - root];
        }
        for (int node = written; node != root; node = tree.parent(node)) {
            if (tree.isFork(tree.parent(node))) {
                out.append(')');
                if (nextSiblings[node - root] != SyntaxTree.NONE) {
                    return nextSiblings[node - root];
                }
            }
        }
        return SyntaxTree.NONE;
    }

    private void writeNode(int node) {
        CleanNode clean = new CleanNode();
        if (node == root) {
            addHeader(clean);
        }
        reader.read(node, clean);
        amend(node, clean);
        addDamage(node, clean);
        boolean hasSetup = clean.has("AB") || clean.has("AW") || clean.has("AE") || clean.has("PL");
        if (hasSetup && reader.move() != null) {
            clean.writeTo(out, name -> !goesWithMove(name));
            breaksLine = node == root;
            if (breaksLine || out.length() - lineStart >= LINE_BYTES) {
                lineStart = out.append('\n').length();
            }
            clean.writeTo(out, GameWriter::goesWithMove);
            breaksLine = false;
        } else {
            clean.writeTo(out, name -> true);
            breaksLine = node == root;
        }
    }

    private void addDamage(int node, CleanNode clean) {
        List<String> values = damage.getOrDefault(node - root, List.of());
        values.forEach(value -> clean.add(DamageProperty.NAME, value));
        // Only so many findings of a kind are listed, but every lost move must be marked.
        if ((reader.lostMove() || tree.isDamaged(node)) && values.stream().noneMatch(DamageProperty::losesMove)) {
            clean.add(DamageProperty.NAME, DamageProperty.value(Code.INVALID_MOVE, List.of()));
        }
    }

    /** When a node is split, comments and marks describe the position after its move. */
    private static boolean goesWithMove(String name) {
        Property property = Property.named(name);
        return switch (property.role()) {
            case MOVE, MOVE_NOTE -> true;
            case ANY -> property.isStandard();
            case SETUP, ROOT, GAME_INFO -> false;
        };
    }

    private void addHeader(CleanNode clean) {
        BoardSize size = info.size();
        clean.add("FF", "4");
        clean.add(
                "GM",
                game.nodes().dialect().isGo() && !game.nodes().dialect().hasUnsupportedBoard()
                        ? "1"
                        : unusable(Property.GM));
        clean.add("CA", "UTF-8");
        clean.add("AP", Dialect.OWN_APPLICATION + ":1");
        String sizeText = size != null ? Sizes.spelling(size) : unusable(Property.SZ);
        if (!sizeText.isEmpty()) {
            clean.add("SZ", sizeText);
        }
        String guess = GuessProperty.valueOf(game.record().decoding());
        if (guess != null) {
            clean.add(GuessProperty.NAME, guess);
        }
    }

    /** The GM or SZ of a game that cannot be played stays as it was. */
    private String unusable(Property property) {
        PropertyCursor cursor = new PropertyCursor(tree);
        for (int node = root; node != SyntaxTree.NONE; node = tree.firstChild(node)) {
            for (cursor.open(node); cursor.find(property); ) {
                if (game.nodes().dialect().decidesBoard(cursor.offset())) {
                    return CleanNode.escape(cursor.value());
                }
            }
        }
        return "";
    }

    private void amend(int node, CleanNode clean) {
        if (amendments.variant() != null && amendments.variant() != info.variant()) {
            set(node, clean, Property.RU, NamedRules.spelling(amendments.variant()));
        }
        Quarters komi = amendments.komi() != null || !info.doubts().contains(RecordDoubt.KOMI_INFERRED)
                ? amendments.komi()
                : info.komi();
        if (komi != null) {
            set(node, clean, Property.KM, komi.toString());
        }
        if (info.handicap() > 0 || game.nodes().given(Property.HA) != null) {
            set(node, clean, Property.HA, Integer.toString(info.handicap()));
        }
        if (amendments.result() != null && lacksResult()) {
            set(node, clean, Property.RE, amendments.result().toString());
        }
        if (node == handicapNode) {
            addPoints(clean, "AB", game.placedStones());
        }
        if (node == root) {
            writeSettings(clean);
        }
        TerritoryMarks marks = reader.territory();
        if (node == nodeReached && amendments.territory() != null) {
            mark(clean, "TB", amendments.territory().black());
            mark(clean, "TW", amendments.territory().white());
        } else if (marks != null && marks.size() == 0 && !game.nodes().dialect().isOwn()) {
            // Some programs write empty marks without having counted. In a file of ours they would say that no stone is
            // dead.
            clean.clear("TB");
            clean.clear("TW");
        }
    }

    private boolean lacksResult() {
        return game.nodes().given(Property.RE) == null
                || Results.UNKNOWN.equals(game.nodes().value(Property.RE));
    }

    /** Doubts are written too if a repair removes their cause. Otherwise the clean file of KM[six] would have no doubt about its komi. */
    private void writeSettings(CleanNode clean) {
        boolean lostByRepair = info.doubts().stream().anyMatch(this::isHiddenByRepair);
        StoredSettings changes =
                amendments.settings().or(StoredSettings.NONE.withDoubts(lostByRepair ? info.doubts() : null));
        if (!changes.equals(StoredSettings.NONE)) {
            clean.clear(SettingsProperty.NAME);
            SettingsProperty.values(changes.or(game.nodes().settings()))
                    .forEach(value -> clean.add(SettingsProperty.NAME, value));
        }
    }

    private boolean isHiddenByRepair(RecordDoubt doubt) {
        return switch (doubt) {
            case KOMI_UNKNOWN, KOMI_INFERRED, KOMI_UNUSUAL -> true;
            case RULES_UNKNOWN -> game.nodes().given(Property.RU) == null;
            case KOMI_CONTRADICTED, RULES_UNSUPPORTED, HANDICAP, RESULT_UNREADABLE, STONES_MISSING, INCOMPLETE -> false;
        };
    }

    /** Game information is changed in the node that gives it, and otherwise added to the rest. */
    private void set(int node, CleanNode clean, Property property, String value) {
        GivenInfo.Given given = game.nodes().given(property);
        if (node == (given == null ? infoNode : tree.nodeAt(given.offset()))) {
            clean.replace(property.name(), value);
            reader.given().give(property, value, tree.offset(node));
        }
    }

    private void mark(CleanNode clean, String name, List<Point> points) {
        clean.clear(name);
        clean.addBlank(name);
        addPoints(clean, name, points.stream().distinct().sorted().toList());
    }

    private void addPoints(CleanNode clean, String name, List<Point> points) {
        points.forEach(point -> clean.add(name, Coordinates.SGF.format(point, BoardSize.STANDARD)));
    }
}
