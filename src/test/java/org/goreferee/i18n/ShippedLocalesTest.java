package org.goreferee.i18n;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.Character.UnicodeScript;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goreferee.BoardSize;
import org.goreferee.Code;
import org.goreferee.Coordinates;
import org.goreferee.Hint;
import org.goreferee.Point;
import org.goreferee.Suggestion.Purpose;
import org.goreferee.diagnostic.ExpectedValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedLocalesTest {
    private static final Map<String, String> SOURCE = messages(Locales.ENGLISH);
    private static final Pattern DIAGRAM_LABEL =
            Pattern.compile("(?<![\\p{IsLatin}\\d])(b|[1-4])(?![\\p{IsLatin}\\d])");

    /** What UTF-8 turns into when it is read as Latin-1 or Windows-1252, and what a failed conversion leaves. */
    private static final Pattern GARBLED = Pattern.compile(
            "[\u00C2-\u00DF][\u0080-\u00BF\u0152-\u0192\u2013-\u2122]|[\\p{Cc}\\p{Co}\\p{Cn}\uFFFD\uFEFF]|\\?\\?|\\?\\p{Ll}");

    private static final Map<String, Set<UnicodeScript>> SCRIPTS = Map.of(
            "ru", Set.of(UnicodeScript.CYRILLIC),
            "ja", Set.of(UnicodeScript.HAN, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA),
            "ko", Set.of(UnicodeScript.HANGUL),
            "zh-Hans", Set.of(UnicodeScript.HAN),
            "zh-Hant", Set.of(UnicodeScript.HAN));

    static List<String> tags() {
        return Locales.SHIPPED;
    }

    static Stream<String> translations() {
        return tags().stream().filter(tag -> !tag.equals(Locales.ENGLISH));
    }

    @Test
    void everyFileIsShipped() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/locales"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".properties", "")))
                    .containsExactlyInAnyOrderElementsOf(tags());
        }
    }

    @ParameterizedTest
    @MethodSource("translations")
    void hasEveryKeyAndNoOther(String tag) {
        assertThat(messages(tag).keySet()).containsExactlyInAnyOrderElementsOf(SOURCE.keySet());
    }

    @ParameterizedTest
    @MethodSource("tags")
    void givesNoKeyTwice(String tag) {
        assertThat(LocaleCheck.check(Locales.shippedFile(tag), SOURCE)).isEmpty();
    }

    /** The page and the command line show these messages too, and their readers send no requests. */
    @Test
    void noDiagnosticSpeaksOfTheApi() {
        SOURCE.forEach((key, message) -> {
            if (key.startsWith("diagnostic.")) {
                assertThat(message).as(key).doesNotContainPattern("\\b(option|request|route)s?\\b|/v1/");
            }
        });
    }

    @Test
    void everyExpectedValueHasItsPhrase() {
        assertThat(SOURCE.keySet())
                .filteredOn(key -> key.startsWith("diagnostic.invalid-value."))
                .containsExactlyInAnyOrderElementsOf(Stream.of(ExpectedValue.values())
                        .map(expected -> "diagnostic.invalid-value." + expected.phrase())
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("translations")
    void hasTheSamePlaceholders(String tag) {
        messages(tag)
                .forEach((key, message) ->
                        assertThat(Placeholders.in(message)).as(key).isEqualTo(Placeholders.in(SOURCE.get(key))));
    }

    @ParameterizedTest
    @MethodSource("translations")
    void leavesNoSentenceInEnglish(String tag) {
        messages(tag).forEach((key, message) -> {
            if (SOURCE.get(key).split(" ").length > 2) {
                assertThat(message).as(key).isNotEqualTo(SOURCE.get(key));
            }
        });
    }

    @ParameterizedTest
    @MethodSource("translations")
    void captionsNameTheSameMoves(String tag) {
        SOURCE.keySet().stream()
                .filter(key -> key.startsWith("caption."))
                .forEach(key ->
                        assertThat(labelsIn(messages(tag).get(key))).as(key).isEqualTo(labelsIn(SOURCE.get(key))));
    }

    @ParameterizedTest
    @MethodSource("tags")
    void noLetterIsGarbled(String tag) {
        Set<UnicodeScript> scripts = EnumSet.of(UnicodeScript.LATIN, UnicodeScript.COMMON);
        scripts.addAll(SCRIPTS.getOrDefault(tag, Set.of()));
        messages(tag).forEach((key, message) -> {
            assertThat(message).as(key).doesNotContainPattern(GARBLED);
            assertThat(Normalizer.isNormalized(message, Normalizer.Form.NFC))
                    .as(key)
                    .isTrue();
            assertThat(message.codePoints().mapToObj(UnicodeScript::of)).as(key).isSubsetOf(scripts);
        });
    }

    @Test
    void theSearchForGarblingFindsIt() {
        for (String word : List.of("Złap", "zbić", "libertés", "Weiß", "ход")) {
            assertThat(new String(word.getBytes(UTF_8), Charset.forName("windows-1252")))
                    .containsPattern(GARBLED);
        }
        assertThat("Z?ap").containsPattern(GARBLED);
    }

    @Test
    void theTwoChineseLocalesKeepToTheirCharacters() {
        assertThat(String.join("", messages("zh-Hans").values())).doesNotContainPattern("[圍氣盤對規則這個點]");
        assertThat(String.join("", messages("zh-Hant").values())).doesNotContainPattern("[围气盘对规则这个点]");
    }

    @ParameterizedTest
    @MethodSource("tags")
    void wordsEveryViolationHintAndSuggestion(String tag) {
        Messages wording = Locales.shipped().choose(tag, null);
        for (Code code : EnumSet.range(Code.GAME_OVER, Code.SUPERKO)) {
            assertThat(wording.violation(code.id(), "Q16", 7)).isNotBlank().doesNotContain("{");
        }
        for (Hint.Tactic code : Hint.Tactic.values()) {
            Hint hint = new Hint(code, Point.of(15, 3), List.of(Point.of(16, 3)));
            assertThat(wording.hint(hint, point -> Coordinates.GTP.format(point, BoardSize.square(19))))
                    .contains("Q16")
                    .doesNotContain("{");
        }
        for (Purpose purpose : Purpose.values()) {
            assertThat(wording.suggestion(purpose.id(), "Q16")).isNotBlank().doesNotContain("{");
        }
    }

    private static List<String> labelsIn(String caption) {
        return DIAGRAM_LABEL
                .matcher(caption)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .sorted()
                .toList();
    }

    private static Map<String, String> messages(String tag) {
        return Locales.shippedFile(tag).messages();
    }
}
