package org.goreferee.i18n;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Every locale that the referee speaks, and the choice among them. A shipped locale is read when it is first asked for. */
public final class Locales {
    static final String ENGLISH = "en";
    static final List<String> SHIPPED =
            List.of(ENGLISH, "pl", "de", "fr", "es", "pt", "ru", "ja", "ko", "zh-Hans", "zh-Hant");

    /** The shipped English, which has every key. */
    private final Map<String, String> source = shippedFile(ENGLISH).messages();

    /** The messages of the translators' files, by tag. */
    private final Map<String, Map<String, String>> added = new HashMap<>();

    private final List<String> tags = new ArrayList<>(SHIPPED);
    private final List<String> warnings = new ArrayList<>();
    private final Map<String, Messages> loaded = new ConcurrentHashMap<>();

    private Locales(Map<String, LocaleFile> files) {
        files.forEach((tag, file) -> {
            warnings.addAll(LocaleCheck.check(file, source));
            added.put(tag, file.messages());
        });
        for (String tag : files.keySet()) {
            if (!hasTranslations(tag)) {
                warnings.add("The locale " + tag + " has no translation yet, so it is not offered.");
            } else if (!tags.contains(tag)) {
                tags.add(tag);
            }
        }
    }

    public static Locales shipped() {
        return load(Optional.empty());
    }

    /**
     * The shipped locales, with those of the folder laid over them. The folder is read and checked at once.
     *
     * @throws BrokenLocaleException if the folder or one of its files cannot be used
     */
    public static Locales load(Optional<Path> translatorsFolder) {
        return new Locales(translatorsFolder.map(LocaleFolder::read).orElse(Map.of()));
    }

    public List<String> tags() {
        return List.copyOf(tags);
    }

    public List<Messages> all() {
        return tags.stream().map(this::messages).toList();
    }

    /** What was passed over in the translators' files. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The locale that {@code lang} names. Without one, the header's most wanted. English if we have neither. */
    public Messages choose(@Nullable String lang, @Nullable String acceptLanguage) {
        List<String> wanted;
        if (lang != null && !lang.isBlank()) {
            wanted = List.of(lang.strip());
        } else {
            wanted = acceptLanguage == null ? List.of() : LanguageTags.preferred(acceptLanguage);
        }
        for (String tag : wanted) {
            Optional<String> nearest = nearest(tag);
            if (nearest.isPresent()) {
                return messages(nearest.get());
            }
        }
        return messages(ENGLISH);
    }

    static LocaleFile shippedFile(String tag) {
        return LocaleFile.fromResource("locales/" + tag + ".properties");
    }

    private Optional<String> nearest(String tag) {
        if (tags.contains(tag)) {
            return Optional.of(tag);
        }
        if (!LanguageTags.isTag(tag)) {
            return Optional.empty();
        }
        List<String> candidates = LanguageTags.withParents(LanguageTags.canonical(tag));
        // Another region's wording is still closer than English.
        String language = candidates.get(candidates.size() - 1) + "-";
        return candidates.stream()
                .filter(tags::contains)
                .findFirst()
                .or(() -> tags.stream()
                        .filter(other -> other.startsWith(language))
                        .findFirst());
    }

    private Messages messages(String tag) {
        return loaded.computeIfAbsent(tag, this::layered);
    }

    /** English at the bottom, then {@code pt}, then {@code pt-BR}. A locale's name is never inherited. */
    private Messages layered(String tag) {
        Map<String, String> messages = new HashMap<>(source);
        messages.putAll(added.getOrDefault(ENGLISH, Map.of()));
        List<String> layers = LanguageTags.withParents(tag);
        for (int i = layers.size() - 1; i >= 0; i--) {
            String layer = layers.get(i);
            messages.put(Messages.NAME_KEY, tag);
            if (SHIPPED.contains(layer)) {
                messages.putAll(
                        layer.equals(ENGLISH) ? source : shippedFile(layer).messages());
            }
            messages.putAll(added.getOrDefault(layer, Map.of()));
        }
        return new Messages(tag, messages);
    }

    /**
     * Translation tools make a language's file before anybody has filled it. Offering it would give English to a reader
     * whose next language we do speak.
     */
    private boolean hasTranslations(String tag) {
        List<String> layers = LanguageTags.withParents(tag);
        return layers.stream().anyMatch(SHIPPED::contains)
                || layers.stream()
                        .flatMap(layer -> added.getOrDefault(layer, Map.of()).entrySet().stream())
                        .filter(entry -> source.containsKey(entry.getKey())
                                && !entry.getKey().startsWith("locale."))
                        .anyMatch(entry -> !entry.getValue().equals(source.get(entry.getKey())));
    }
}
