package org.goreferee.sgf.values;

import java.util.List;
import java.util.regex.Pattern;
import org.goreferee.Rules.Compensation;
import org.goreferee.Rules.Tax;
import org.goreferee.Variant;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/**
 * What RU asks for.
 *
 * @param unsupported the part that cannot be honoured, or empty
 * @param hasCleanupPhases whether these are KataGo's territory rules, in which play goes on after the first two passes
 */
public record NamedRules(Variant variant, Switches switches, String unsupported, boolean hasCleanupPhases) {
    public NamedRules(Variant variant, Switches switches) {
        this(variant, switches, "", false);
    }

    private record Name(Variant variant, Pattern pattern) {
        Name(Variant variant, String pattern) {
            this(variant, Pattern.compile(pattern));
        }
    }

    private static final List<Name> NAMES = List.of(
            new Name(Variant.CAPTURE_3, "^capture ?3$"),
            new Name(Variant.ATARI_GO, "^(?:atari ?go|capture ?go|first ?capture)"),
            new Name(Variant.BASIC, "^basic\\b"),
            new Name(Variant.JAPANESE, "^(?:j|ja|jp|jpn|territory)$|japa|japo|nihon|日本|日式|일본|япон"),
            new Name(Variant.KOREAN, "^(?:ko|kr|kor)$|korea|coré|[韩韓][国國式]|한국|корей"),
            new Name(Variant.CHINESE, "^(?:c|cn|zh|chn|area)$|chin|chiń|中[国國式]|[数數]子|중국|китай"),
            new Name(Variant.AGA, "^(?:us|usa|fr)$|\\b(?:aga|bga)|america|british|french|française|美[国國]"),
            new Name(Variant.NEW_ZEALAND, "\\bnz\\b|new ?zealand|新西[兰蘭]"),
            new Name(Variant.TROMP_TAYLOR, "^tt$|tromp"),
            new Name(Variant.ING, "\\b(?:goe|ings?|sst)\\b|[应應応]氏|응씨"));
    private static final Pattern SEPARATORS = Pattern.compile("[-_ .]+");
    private static final Pattern STONE_SCORING = Pattern.compile("stone ?scoring|ancient ?area|group ?tax|还棋头|還棋頭");

    /** Null if the text names no rules that are known. */
    public static @Nullable NamedRules read(String text) {
        if (text.equals("Japanese") || text.equals("Chinese")) {
            return new NamedRules(text.equals("Japanese") ? Variant.JAPANESE : Variant.CHINESE, Switches.NONE);
        }
        NamedRules spelledOut = KataGoRules.read(Spelling.fold(text));
        if (spelledOut != null) {
            return spelledOut;
        }
        String folded = SEPARATORS.matcher(Spelling.fold(text)).replaceAll(" ").strip();
        if (STONE_SCORING.matcher(folded).find()) {
            return new NamedRules(
                    Variant.CHINESE, Switches.NONE.withTax(Tax.ALL).withCompensation(Compensation.NONE));
        }
        for (Name name : NAMES) {
            if (name.pattern().matcher(folded).find()) {
                return new NamedRules(
                        name.variant(), Switches.NONE.withButton(folded.contains("button") ? Boolean.TRUE : null));
            }
        }
        return null;
    }

    /** The spelling that most programs know; the teaching variants have only their id. */
    public static String spelling(Variant variant) {
        return switch (variant) {
            case JAPANESE -> "Japanese";
            case KOREAN -> "Korean";
            case CHINESE -> "Chinese";
            case AGA -> "AGA";
            case NEW_ZEALAND -> "NZ";
            case TROMP_TAYLOR -> "Tromp-Taylor";
            case ING -> "GOE";
            case ATARI_GO, CAPTURE_3, BASIC -> variant.id();
        };
    }
}
