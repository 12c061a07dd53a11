package org.goreferee.i18n;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** BCP 47 tags as clients and file names spell them. */
final class LanguageTags {
    private static final int MAX_TAG_LENGTH = 64;
    private static final int MAX_PREFERENCES = 32;
    private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*(@[A-Za-z0-9]+)?");
    private static final Pattern PREFERENCE =
            Pattern.compile("([^;\\s]+)\\s*(?:;\\s*[qQ]\\s*=\\s*([01](?:\\.\\d*)?))?");
    private static final Set<String> TRADITIONAL_CHINESE_REGIONS = Set.of("TW", "HK", "MO");

    private static final Map<String, String> SCRIPT_MODIFIERS =
            Map.of("latin", "Latn", "cyrillic", "Cyrl", "devanagari", "Deva");

    private LanguageTags() {}

    private record Preference(String tag, double weight) {}

    static boolean isTag(String text) {
        return text.length() <= MAX_TAG_LENGTH && TAG.matcher(text).matches();
    }

    /** The usual spelling, with the script that a Chinese tag implies: {@code zh_tw} is {@code zh-Hant-TW}. */
    static String canonical(String tag) {
        Locale locale =
                Locale.forLanguageTag(withoutModifier(tag.replace('_', '-').toLowerCase(Locale.ROOT)));
        if (locale.getLanguage().equals("zh") && locale.getScript().isEmpty()) {
            String script = TRADITIONAL_CHINESE_REGIONS.contains(locale.getCountry()) ? "Hant" : "Hans";
            return "zh-" + script + locale.toLanguageTag().substring("zh".length());
        }
        return locale.toLanguageTag();
    }

    /**
     * POSIX and translation tools write a script or a variant behind an at sign: {@code sr@latin} is {@code sr-Latn},
     * and {@code ca@valencia} is {@code ca-valencia}.
     */
    private static String withoutModifier(String tag) {
        int at = tag.indexOf('@');
        if (at < 0) {
            return tag;
        }
        String base = tag.substring(0, at);
        String modifier = tag.substring(at + 1);
        String script = SCRIPT_MODIFIERS.get(modifier);
        if (script != null) {
            return base.replaceFirst("^[a-z]+", "$0-" + script);
        }
        // A variant has five to eight letters. Anything else is for private use, in subtags of at most eight.
        boolean isVariant = modifier.length() >= 5 && modifier.length() <= 8;
        return isVariant ? base + "-" + modifier : base + "-x" + modifier.replaceAll(".{1,8}", "-$0");
    }

    /** A tag and its ever shorter forms: {@code zh-Hant-TW}, {@code zh-Hant}, {@code zh}. */
    static List<String> withParents(String canonicalTag) {
        List<String> tags = new ArrayList<>();
        for (int end = canonicalTag.length(); end > 0; end = canonicalTag.lastIndexOf('-', end - 1)) {
            tags.add(canonicalTag.substring(0, end));
        }
        return tags;
    }

    /** The tags of an Accept-Language header, most wanted first. One malformed item does not spoil the others. */
    static List<String> preferred(String acceptLanguage) {
        List<Preference> preferences = new ArrayList<>();
        for (String item : acceptLanguage.split(",", MAX_PREFERENCES)) {
            Matcher parts = PREFERENCE.matcher(item.strip());
            if (parts.matches()) {
                double weight = parts.group(2) == null ? 1 : Double.parseDouble(parts.group(2));
                preferences.add(new Preference(parts.group(1), weight));
            }
        }
        return preferences.stream()
                .filter(preference -> preference.weight() > 0)
                .sorted(Comparator.comparingDouble(Preference::weight).reversed())
                .map(Preference::tag)
                .toList();
    }
}
