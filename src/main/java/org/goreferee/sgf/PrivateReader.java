package org.goreferee.sgf;

import java.util.HashSet;
import java.util.Set;
import org.goreferee.Code;
import org.goreferee.diagnostic.ExpectedValue;
import org.goreferee.diagnostic.Findings;
import org.goreferee.record.Damage;
import org.goreferee.record.StoredSettings;
import org.goreferee.sgf.decoding.GuessProperty;
import org.goreferee.sgf.syntax.Property;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.jspecify.annotations.Nullable;

/** Reads the properties that FF[4] does not define: our own, those of older versions, and other programs'. */
final class PrivateReader {
    private static final int MAX_UNKNOWN_NAMES = Findings.LISTED_PER_CODE;

    private final PropertyCursor cursor;
    private final Findings findings;
    private final @Nullable PointReader points;
    private final @Nullable OldMarkup oldMarkup;
    private final Set<String> reportedNames = new HashSet<>();
    private StoredSettings settings = StoredSettings.NONE;
    private boolean isRoot;
    private boolean lostMoveEarlier;
    private boolean lostStonesEarlier;

    PrivateReader(PropertyCursor cursor, @Nullable PointReader points, @Nullable NodeBoards boards, Findings findings) {
        this.cursor = cursor;
        this.points = points;
        this.findings = findings;
        oldMarkup = points == null ? null : new OldMarkup(points, boards);
    }

    /** Nodes count from the game's root. */
    void startNode(int node) {
        isRoot = node == 0;
        lostMoveEarlier = false;
        if (oldMarkup != null) {
            oldMarkup.startNode(node);
        }
    }

    /** Reads every value of the property at the cursor. */
    void read(@Nullable CleanNode clean) {
        String name = cursor.name();
        do {
            if (cursor.property() == Property.MALFORMED) {
                if (clean != null) {
                    clean.addOriginal(cursor);
                }
            } else if (!readOldMarkup(clean)) {
                if (!readOwn(name)) {
                    reportOnce(Code.UNKNOWN_PROPERTY, name);
                }
                if (clean != null) {
                    clean.copy(name, cursor);
                }
            }
        } while (cursor.nextValue());
    }

    StoredSettings settings() {
        return settings;
    }

    /** Whether the node says that the file which it was written from lost a move there. */
    boolean lostMoveEarlier() {
        return lostMoveEarlier;
    }

    /** Whether any node so far says that that file lost stones. */
    boolean lostStonesEarlier() {
        return lostStonesEarlier;
    }

    private boolean readOldMarkup(@Nullable CleanNode clean) {
        Property meant = oldMarkup == null ? null : oldMarkup.meaning(cursor);
        if (points == null || oldMarkup == null || meant == null) {
            return false;
        }
        reportOnce(Code.OLD_MARKUP, cursor.name());
        if (meant == Property.LB) {
            points.addLabel(cursor, oldMarkup.nextLabel(cursor), clean);
        } else {
            points.readPoints(cursor, meant, clean);
        }
        return true;
    }

    /** Returns whether the value is one that we wrote. */
    private boolean readOwn(String name) {
        return switch (name) {
            case CleanNode.ORIGINAL -> true;
            case SettingsProperty.NAME -> isRoot && readSetting();
            case GuessProperty.NAME -> isRoot && GuessProperty.report(cursor.value(), cursor.offset(), findings);
            case DamageProperty.NAME -> readDamage();
            default -> false;
        };
    }

    private boolean readSetting() {
        StoredSettings setting = SettingsProperty.read(cursor.value());
        if (setting == null) {
            String expected = ExpectedValue.SETTING.phrase();
            findings.add(Code.INVALID_VALUE, cursor.valueOffset(), SettingsProperty.NAME, cursor.value(), expected);
        } else {
            settings = settings.or(setting);
        }
        return true;
    }

    private boolean readDamage() {
        Code code = DamageProperty.read(cursor, findings);
        if (code == null) {
            return false;
        }
        lostMoveEarlier |= Damage.losesMove(code);
        lostStonesEarlier |= Damage.losesStones(code);
        return true;
    }

    private void reportOnce(Code code, String name) {
        if (reportedNames.size() < MAX_UNKNOWN_NAMES && reportedNames.add(name)) {
            findings.add(code, cursor.offset(), name);
        }
    }
}
