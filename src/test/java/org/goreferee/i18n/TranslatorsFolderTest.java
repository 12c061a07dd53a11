package org.goreferee.i18n;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goreferee.Hint;
import org.goreferee.Point;
import org.goreferee.Quarters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranslatorsFolderTest {
    private static final String ITALIAN = "violation.occupied = C'è già una pietra in {point}.\n";

    @TempDir
    Path folder;

    @Test
    void addsALocaleThatFallsBackToEnglish() throws IOException {
        write("it.properties", ITALIAN + "hint.capture =\nlocale.decimal-sign = ,");

        Messages italian = load().choose("it-CH", null);

        assertThat(italian.tag()).isEqualTo("it");
        assertThat(italian.name()).isEqualTo("it");
        assertThat(italian.points(new Quarters(26))).isEqualTo("6,5");
        assertThat(italian.violation("occupied", "D4", null)).isEqualTo("C'è già una pietra in D4.");
        assertThat(italian.hint(hint(Hint.Tactic.CAPTURE), point -> "D4"))
                .isEqualTo("Your opponent is in atari. Play D4 to capture.");
    }

    @Test
    void overridesSingleKeysOfAShippedLocale() throws IOException {
        write("en.properties", "variant.atari-go.title = First Capture");

        Messages english = load().choose("en", null);

        assertThat(english.variantTitle("atari-go")).isEqualTo("First Capture");
        assertThat(english.variantTitle("basic")).isEqualTo("Basic Go");
    }

    @Test
    void aRegionFallsBackToItsLanguage() throws IOException {
        write("it.properties", ITALIAN);
        write("it_ch.properties", "variant.basic.title = Go di base");

        Messages swiss = load().choose(null, "it-CH");

        assertThat(swiss.tag()).isEqualTo("it-CH");
        assertThat(swiss.variantTitle("basic")).isEqualTo("Go di base");
        assertThat(swiss.violation("occupied", "D4", null)).startsWith("C'è");
    }

    @Test
    void aLanguageFindsItsOnlyRegion() throws IOException {
        write("it-IT.properties", ITALIAN);

        assertThat(load().choose("it", null).tag()).isEqualTo("it-IT");
    }

    @ParameterizedTest
    @CsvSource({
        "ca@valencia, ca-valencia",
        "ca_ES@valencia, ca-ES-valencia",
        "sr_RS@latin, sr-Latn-RS",
        "zh_TW@formal, zh-Hant-TW-formal",
        "sr@ijekavianlatin, sr-x-ijekavia-nlatin"
    })
    void aModifierBecomesPartOfTheTag(String name, String tag) throws IOException {
        write(name + ".properties", ITALIAN);

        assertThat(load().choose(name, null).tag()).isEqualTo(tag);
        assertThat(load().choose(null, tag).violation("occupied", "D4", null)).startsWith("C'è");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "hint.capture =", "locale.name = Svenska", "variant.basic.title = Basic Go", "typo = x"})
    void aLocaleWithoutTranslationsYieldsToTheNextLanguage(String text) throws IOException {
        write("sv.properties", text);

        Locales locales = load();

        assertThat(locales.choose(null, "sv, de;q=0.8").tag()).isEqualTo("de");
        assertThat(locales.tags()).isEqualTo(Locales.SHIPPED);
        assertThat(locales.warnings()).anyMatch(warning -> warning.contains("sv has no translation"));
    }

    @Test
    void aRegionMayChangeOnlyItsDecimalSign() throws IOException {
        write("de_CH.properties", "locale.decimal-sign = .");

        assertThat(load().choose(null, "de-CH").points(new Quarters(26))).isEqualTo("6.5");
    }

    static Stream<byte[]> waysToSave() {
        return Stream.of(
                ("\uFEFF" + ITALIAN).getBytes(UTF_8),
                ("# note\\\r\n\r\n" + ITALIAN.replace("\n", "\r\n")).getBytes(UTF_8),
                ("! note\r" + ITALIAN.replace("\n", "\r")).getBytes(UTF_8),
                ITALIAN.getBytes(UTF_16),
                ("\uFEFF" + ITALIAN).getBytes(UTF_16LE),
                ITALIAN.replace("è", "\\u00e8").replace("à", "\\u00E0").getBytes(ISO_8859_1),
                ITALIAN.replace("una ", "una \\\n    ").getBytes(UTF_8),
                ("  " + ITALIAN.replace(" = ", ":").replace("\n", "  ")).getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void readsAFileHoweverItWasSaved(byte[] bytes) throws IOException {
        Files.write(folder.resolve("it.properties"), bytes);

        assertThat(load().choose("it", null).violation("occupied", "D4", null)).isEqualTo("C'è già una pietra in D4.");
    }

    static Stream<Arguments> brokenLines() {
        return Stream.of(
                Arguments.of(ITALIAN.getBytes(ISO_8859_1), "violation.occupied has lost a letter"),
                Arguments.of("hint.escape = \\u12".getBytes(UTF_8), "four hex digits"),
                Arguments.of("hint.escape = {punto}".getBytes(UTF_8), "no placeholder {punto}; it has {point}"),
                Arguments.of("hint.capture = b".getBytes(UTF_8), "hint.capture is given twice"),
                Arguments.of("hint.escape = libert\uFFFD".getBytes(UTF_8), "wrong encoding"));
    }

    @ParameterizedTest
    @MethodSource("brokenLines")
    void namesTheFileAndItsFault(byte[] line, String reason) throws IOException {
        Path file = write("it.properties", "# Italiano\r\nhint.capture = a\n");
        Files.write(file, line, StandardOpenOption.APPEND);

        assertThatThrownBy(this::load)
                .isInstanceOf(BrokenLocaleException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(reason);
    }

    @Test
    void refusesUtf16WithoutItsMark() throws IOException {
        Files.write(folder.resolve("it.properties"), ITALIAN.getBytes(UTF_16LE));

        assertThatThrownBy(this::load).hasMessageContaining("save the file as UTF-8");
    }

    @Test
    void warnsOfAnUnknownKeyAndOfALineThatWasNotContinued() throws IOException {
        Path file = write("it.properties", "hint.captrue = x\nhint.escape = Sei in\natari, scappa.");

        assertThat(load().warnings())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith(file + ": the key hint.captrue is unknown"),
                        second -> assertThat(second).contains("the key atari,", "with a backslash"));
    }

    @Test
    void passesOverHiddenFilesAndOtherKinds() throws IOException {
        write("._it.properties", "junk");
        write("README.txt", "junk");

        assertThat(load().tags()).isEqualTo(Locales.SHIPPED);
    }

    @Test
    void refusesAFileThatNamesNoLanguage() throws IOException {
        write("italian.properties", ITALIAN);

        assertThatThrownBy(this::load).hasMessageContainingAll("italian.properties", "language tag");
    }

    @Test
    void refusesTwoFilesForOneLocale() throws IOException {
        write("it-CH.properties", ITALIAN);
        write("it_CH.properties", ITALIAN);

        assertThatThrownBy(this::load).hasMessageContainingAll("it-CH.properties", "it_CH.properties");
    }

    @Test
    void refusesAMissingFolder() {
        assertThatThrownBy(() -> Locales.load(Optional.of(folder.resolve("absent"))))
                .hasMessageContainingAll("absent", "does not exist");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Locales load() {
        return Locales.load(Optional.of(folder));
    }

    private static Hint hint(Hint.Tactic tactic) {
        return new Hint(tactic, Point.of(3, 3), List.of(Point.of(3, 2)));
    }
}
