package org.goreferee.sgf;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.goreferee.BoardSize;
import org.goreferee.GameResult;
import org.goreferee.Quarters;
import org.goreferee.Variant;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.SyntaxTree;
import org.goreferee.sgf.values.Amount;
import org.goreferee.sgf.values.NamedRules;
import org.goreferee.sgf.values.Sizes;
import org.jspecify.annotations.Nullable;

/** What must be known before any value of a game can be read: its board, and the habits of the program that wrote it. */
final class Dialect {

    /** The AP of files that we write. Their komi and margin are always in points, so we never rescale them. */
    static final String OWN_APPLICATION = "Go Referee";

    /** No komi in points is this large, so it must be in hundredths. */
    private static final int MIN_HUNDREDTHS = 200;

    private static final int MAX_HUNDREDTHS = 950;

    private final SyntaxTree tree;
    private final int root;
    private final Set<Property> inRoot = EnumSet.noneOf(Property.class);
    private @Nullable BoardSize size = BoardSize.STANDARD;
    private int sizeOffset = -1;
    private int gameTypeOffset = -1;
    private String gameType = "";
    private boolean go = true;
    private boolean hasOddShape;
    private boolean fox;
    private boolean own;
    private @Nullable Boolean passesPastCorner;
    private @Nullable NamedRules rules;
    private @Nullable Amount komi;
    private int setupAsMoveOffset = -1;

    /** Looks at the main line up to its first move, since some programs spread the header over several nodes. */
    Dialect(SyntaxTree tree, int root) {
        this.tree = tree;
        this.root = root;
        PropertyCursor cursor = new PropertyCursor(tree);
        boolean moved = false;
        for (int node = root; node != SyntaxTree.NONE && !moved; node = tree.firstChild(node)) {
            findSetupAsMove(cursor, node);
            for (cursor.open(node); cursor.nextProperty(); ) {
                moved |= cursor.property().role() == Property.Role.MOVE && cursor.offset() != setupAsMoveOffset;
                if (!cursor.isBlank()) {
                    note(cursor);
                    if (node == root) {
                        inRoot.add(cursor.property());
                    }
                }
            }
        }
    }

    /** OGS wrote the black stones of a forked game as one B with many values, beside AW. */
    private void findSetupAsMove(PropertyCursor cursor, int node) {
        if (setupAsMoveOffset < 0
                && node <= root + 1
                && cursor.open(node).find(Property.AW)
                && cursor.open(node).find(Property.B)
                && cursor.nextValue()) {
            setupAsMoveOffset = cursor.offset();
        }
    }

    private void note(PropertyCursor cursor) {
        switch (cursor.property()) {
            case SZ -> {
                if (sizeOffset < 0) {
                    sizeOffset = cursor.offset();
                    size = Sizes.read(cursor.value());
                }
            }
            case GM -> {
                if (gameTypeOffset < 0) {
                    gameTypeOffset = cursor.offset();
                    gameType = cursor.value();
                    go = !Amount.isStandard(gameType, true) || Integer.parseInt(gameType) <= 1;
                }
            }
            case PRIVATE ->
                hasOddShape |= cursor.name().equals("MASK")
                        || (cursor.name().equals("TO") && !cursor.value().equals("0"));
            case AP -> {
                do {
                    String application = cursor.value();
                    own |= application.startsWith(OWN_APPLICATION);
                    String name = application.toLowerCase(Locale.ROOT);
                    fox |= name.contains("foxwq") || name.startsWith("yuanyu");
                    passesPastCorner = name.contains("lizzie") ? Boolean.TRUE : passesPastCorner;
                } while (cursor.nextValue());
            }
            case RU -> rules = rules != null ? rules : NamedRules.read(cursor.value());
            case KM, KO -> komi = komi != null ? komi : Amount.read(cursor.value());
            default -> {}
        }
    }

    /** Null if the game cannot be played. */
    @Nullable
    BoardSize size() {
        return go && !hasUnsupportedBoard() ? size : null;
    }

    /** q5Go has its own GM for a board with joined edges, which TO names, and for one with holes, which MASK lists. */
    boolean hasUnsupportedBoard() {
        return hasOddShape && gameType.startsWith("q5go");
    }

    boolean isGo() {
        return go;
    }

    boolean isFox() {
        return fox;
    }

    /** Chinese counting shows in a komi that is given in stones. */
    boolean hasKomiInStones() {
        return komi != null && isStones(komi);
    }

    boolean isSetupAsMove(PropertyCursor cursor) {
        return !own && cursor.offset() == setupAsMoveOffset;
    }

    boolean isOwn() {
        return own;
    }

    /** Whether the point just past the corner means a pass. It does in Lizzie's files, and in any game that plays it twice. Otherwise it is a move off the board. */
    boolean passesAt(String pastCorner) {
        if (own) {
            return false;
        }
        if (passesPastCorner == null) {
            PropertyCursor cursor = new PropertyCursor(tree);
            int uses = 0;
            for (int node = root, end = tree.endNode(tree.gameOf(root)); node < end && uses < 2; node++) {
                for (cursor.open(node); cursor.nextProperty(); ) {
                    boolean isMove = cursor.property().role() == Property.Role.MOVE;
                    do {
                        uses += isMove && cursor.value().replace(" ", "").equals(pastCorner) ? 1 : 0;
                    } while (cursor.nextValue());
                }
            }
            passesPastCorner = uses >= 2;
        }
        return passesPastCorner;
    }

    /** Whether the property at an offset is the SZ or GM that counts. */
    boolean decidesBoard(int offset) {
        return offset == sizeOffset || offset == gameTypeOffset;
    }

    /**
     * What a property of the root means. Cyberoro, Sina and the Nihon Ki-in have their own names for four. In a file that we wrote, such a name has its plain meaning: if we had taken it for another, we would have renamed it.
     */
    Property meaning(PropertyCursor cursor) {
        Property written = cursor.property();
        Property meant =
                switch (written) {
                    case KO -> Property.KM;
                    case TE -> cursor.length() > 1 ? Property.EV : written;
                    case PRIVATE ->
                        switch (cursor.name()) {
                            case "RD" -> Property.DT;
                            case "HD" -> Property.HA;
                            default -> written;
                        };
                    default -> written;
                };
        return own || cursor.isBlank() || inRoot.contains(meant) ? written : meant;
    }

    /** The points that a komi stands for. */
    Quarters komi(Amount written) {
        return new Amount(isHundredths(written) ? written.value() / 100 : written.value(), isStones(written)).points();
    }

    /** A result with its margin in points. Chinese counting gives the margin in stones, each worth two points. We tell that from a margin such as 0.75 beside a komi in stones, or from a Fox file under Chinese rules. */
    GameResult result(GameResult written) {
        if (own || written.kind() != GameResult.Kind.COUNT) {
            return written;
        }
        GameResult doubled = new GameResult(
                written.kind(), written.winner(), written.margin().plus(written.margin()));
        boolean foxCountsStones = fox && isChinese();
        if (written.margin().count() % 2 != 0) {
            return foxCountsStones || hasKomiInStones() ? doubled : written;
        }
        // If komi is in points, so is the margin. It is also in points if twice the margin could not come from the
        // komi.
        boolean mayBeStones = komi == null || komi.value() == 0 || (isStones(komi) && doubled.fits(komi(komi), false));
        return foxCountsStones && mayBeStones ? doubled : written;
    }

    private boolean isHundredths(Amount written) {
        double value = written.value();
        return !own && value % 25 == 0 && value <= MAX_HUNDREDTHS && value >= (fox ? 25 : MIN_HUNDREDTHS);
    }

    /** Chinese komi has been 2.75 stones and is 3.75; Fox also writes 3.25 and 3.5 of them, in hundredths. */
    private boolean isStones(Amount written) {
        double value = written.value();
        if (isHundredths(written)) {
            return value % 50 != 0 || value == 350;
        }
        boolean usualStones = value == 2.75 || value == 3.25 || value == 3.75;
        return written.inStones() || (usualStones && !own && (rules == null || isChinese()));
    }

    private boolean isChinese() {
        return rules != null && rules.variant() == Variant.CHINESE;
    }
}
