package org.goreferee.formats;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what UGF keeps beside the moves. The texts of {@code [Figure]} become comments, and an advert is passed over. Diagrams,
 * chat and the variations of a review are reported as skipped.
 */
final class UgfCommentary {
    private static final Pattern TEXT = Pattern.compile("\\.Text,(\\d{1,6})(,999)?(?:,.*)?");
    private static final Set<String> SKIPPED = Set.of("[figure]", "[reviewcomment]", "[comment]", "[messageline]");
    private static final int NO_TEXT = -1;
    private static final int ADVERT = -2;

    private final GameDraft game;

    /** The move that the current lines comment on, or one of the two constants. */
    private int subject = NO_TEXT;

    UgfCommentary(GameDraft game) {
        this.game = game;
    }

    /** A new section or a move ends a text that lacks its {@code .EndText}. */
    void endText() {
        subject = NO_TEXT;
    }

    /** Returns whether the line is a directive, such as {@code .Text}, or belongs to a text. */
    boolean read(String section, TextLine line) {
        Matcher text = TEXT.matcher(line.text());
        if (text.matches()) {
            // Pandanet gives its adverts the numbers 0 and 999, and also puts them among the moves.
            subject = text.group(1).equals("0") && text.group(2) != null ? ADVERT : Integer.parseInt(text.group(1));
        } else if (line.text().startsWith(".End")) {
            endText();
        } else if (subject >= 0 && !line.text().startsWith(".")) {
            game.comment(subject, line);
        } else if (subject != ADVERT) {
            if (SKIPPED.contains(section) || line.text().startsWith("VARIATION")) {
                game.skippedCommentary(line);
            }
            return false;
        }
        return true;
    }
}
