package org.goreferee.i18n;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every locale that the service speaks, and the choice among them. */
public final class Locales {
    static final String ENGLISH = "en";
    static final List<String> SHIPPED =
            List.of(ENGLISH, "pl", "de", "fr", "es", "pt", "ru", "ja", "ko", "zh-Hans", "zh-Hant");

    private final Map<String, Messages> byTag = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final Messages english;

    private Locales(Map<String, LocaleFile> added) {
        Map<String, Map<String, String>> own = new LinkedHashMap<>();
        SHIPPED.forEach(tag -> own.put(tag, shippedFile(tag).messages()));
        Map<String, String> source = shippedFile(ENGLISH).messages();
        added.forEach((tag, file) -> {
            warnings.addAll(LocaleCheck.check(file, source));
            own.computeIfAbsent(tag, unused -> new HashMap<>()).putAll(file.messages());
        });
        for (String tag : own.keySet()) {
            if (LanguageTags.withParents(tag).contains(ENGLISH) || translatesAnything(tag, source, own)) {
                byTag.put(tag, new Messages(tag, layered(tag, source, own)));
            } else {
                warnings.add("The locale " + tag + " has no translation yet, so it is not offered.");
            }
        }
        english = Objects.requireNonNull(byTag.get(ENGLISH));
    }

    public static Locales shipped() {
        return load(Optional.empty());
    }

    /**
     * The shipped locales, with those of the folder laid over them.
     *
     * @throws BrokenLocaleException if the folder or one of its files cannot be used
     */
    public static Locales load(Optional<Path> translatorsFolder) {
        return new Locales(translatorsFolder.map(LocaleFolder::read).orElse(Map.of()));
    }

    public List<String> tags() {
        return List.copyOf(byTag.keySet());
    }

    public List<Messages> all() {
        return List.copyOf(byTag.values());
    }

    /** What was passed over in the translators' files. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The locale that {@code lang} names or, without one, the header's best; English where we have none. */
    public Messages choose(@Nullable String lang, @Nullable String acceptLanguage) {
        if (lang != null && !lang.isBlank()) {
            return find(lang.strip()).orElse(english);
        }
        if (acceptLanguage == null) {
            return english;
        }
        return LanguageTags.preferred(acceptLanguage).stream()
                .flatMap(tag -> find(tag).stream())
                .findFirst()
                .orElse(english);
    }

    static LocaleFile shippedFile(String tag) {
        return LocaleFile.fromResource("locales/" + tag + ".properties");
    }

    private Optional<Messages> find(String tag) {
        Messages exact = byTag.get(tag);
        if (exact != null || !LanguageTags.isTag(tag)) {
            return Optional.ofNullable(exact);
        }
        List<String> candidates = LanguageTags.withParents(LanguageTags.canonical(tag));
        for (String candidate : candidates) {
            if (byTag.containsKey(candidate)) {
                return Optional.of(byTag.get(candidate));
            }
        }
        // Another region's wording is still closer than English.
        String language = candidates.get(candidates.size() - 1) + "-";
        return byTag.values().stream()
                .filter(wording -> wording.tag().startsWith(language))
                .findFirst();
    }

    /** English at the bottom, then {@code pt}, then {@code pt-BR}. A locale's name is never inherited. */
    private static Map<String, String> layered(
            String tag, Map<String, String> source, Map<String, Map<String, String>> own) {
        Map<String, String> messages = new HashMap<>(source);
        messages.putAll(own.getOrDefault(ENGLISH, Map.of()));
        List<String> tags = LanguageTags.withParents(tag);
        for (int i = tags.size() - 1; i >= 0; i--) {
            messages.put(Messages.NAME_KEY, tag);
            messages.putAll(own.getOrDefault(tags.get(i), Map.of()));
        }
        return messages;
    }

    /**
     * Translation tools make a language's file before anybody has filled it. Offering it would give English to a reader
     * whose next language we do speak.
     */
    private static boolean translatesAnything(
            String tag, Map<String, String> source, Map<String, Map<String, String>> own) {
        return LanguageTags.withParents(tag).stream()
                .flatMap(parent -> own.getOrDefault(parent, Map.of()).entrySet().stream())
                .filter(entry ->
                        source.containsKey(entry.getKey()) && !entry.getKey().startsWith("locale."))
                .anyMatch(entry -> !entry.getValue().equals(source.get(entry.getKey())));
    }
}
