package org.goreferee.rulebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.goreferee.Referee;
import org.goreferee.RulesText;
import org.goreferee.Variant;
import org.goreferee.api.reply.RulesMarkdown;
import org.goreferee.i18n.Locales;
import org.goreferee.i18n.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulebookTest {
    private static final Locales LOCALES = Locales.shipped();
    private static final Rulebook RULEBOOK = new Rulebook();

    @ParameterizedTest
    @EnumSource
    void everyLanguageFillsEveryPlaceholder(Variant variant) {
        for (Messages wording : LOCALES.all()) {
            RulesText rules = RULEBOOK.rules(variant, wording);
            assertThat(RulesMarkdown.write(rules, Referee.create().language(wording.tag())))
                    .doesNotContain("{");
            assertThat(rules.sections())
                    .flatExtracting(RulesText.Section::figures)
                    .noneMatch(figure -> figure.svg().contains("{"));
        }
    }

    @Test
    void everyParagraphIsUsedBySomeVariant() {
        Set<String> unused = new HashSet<>(LOCALES.choose("en", null)
                .messagesUnder(List.of("rules.", "caption."))
                .keySet());
        for (Variant variant : Variant.values()) {
            for (Lesson lesson : Syllabus.of(variant)) {
                unused.remove(lesson.titleKey());
                lesson.paragraphs().forEach(paragraph -> unused.remove(paragraph.key()));
                lesson.examples().forEach(example -> unused.remove(example.captionKey()));
            }
        }
        assertThat(unused).containsExactly("rules.plain-text-legend");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ATARI_GO,  goal stones liberties capture atari suicide tips
            CAPTURE_3, goal stones liberties capture atari suicide ko tips
            BASIC,     goal stones liberties capture atari suicide ko counting end life seki komi handicap example second-example
            """)
    void theTeachingPathGrows(Variant variant, String ids) {
        assertThat(rules(variant, "en").sections())
                .extracting(RulesText.Section::id)
                .containsExactly(ids.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            CAPTURE_3    | en | goal     | first captures 3 or more stones
            BASIC        | en | example  | Black's territory is 8 + 10 = 18.
            BASIC        | en | example  | White's total is 17 + 6.5 = 23.5.
            BASIC        | en | example  | White wins by 5.5 points.
            BASIC        | pl | example  | 17 + 6,5 = 23,5
            BASIC        | ja | example  | 白の5目半勝ち
            BASIC        | ja | example  | 17 + 6.5 = 23目半です
            BASIC        | ja | handicap | コミは半目です
            BASIC        | en | counting | counted just as the Japanese rules count
            BASIC        | en | second-example | Black's total is 23 + 3 + 2 = 28.
            BASIC        | en | second-example | White's total is 21 + 5 + 1 + 6.5 = 33.5.
            CHINESE      | en | second-example | Black's total is 23 + 18 = 41.
            BASIC        | en | handicap | 2 to 9 stones on the board. White then moves first, and komi is 0.5.
            BASIC        | en | end      | Two passes in a row end the game
            JAPANESE     | en | ko       | Longer cycles are not forbidden
            CHINESE      | en | example  | White's total is 17 + 23 + 7.5 = 47.5.
            CHINESE      | en | handicap | one extra point for each handicap stone.
            AGA          | en | handicap | for each handicap stone after the first
            AGA          | en | ko       | with the same player to move
            NEW_ZEALAND  | en | komi     | komi is 7. If the totals are equal
            NEW_ZEALAND  | en | example  | White wins by 6 points.
            TROMP_TAYLOR | en | life     | no stone is taken off
            ING          | en | suicide  | You may, however, fill the last liberty
            """)
    void saysWhatTheVariantDoes(Variant variant, String lang, String sectionId, String words) {
        assertThat(rules(variant, lang).sections())
                .filteredOn(section -> section.id().equals(sectionId))
                .singleElement()
                .satisfies(section ->
                        assertThat(String.join(" ", section.paragraphs())).contains(words));
    }

    @Test
    void japaneseKeepsTheWordDameForNeutralPoints() {
        assertThat(rules(Variant.JAPANESE, "ja").sections())
                .filteredOn(section -> String.join("", section.paragraphs()).contains("ダメ"))
                .extracting(RulesText.Section::id)
                .containsExactly("counting");
    }

    @Test
    void markdownDrawsItsDiagramsAsText() {
        assertThat(RulesMarkdown.write(
                        rules(Variant.ATARI_GO, "en"), Referee.create().language("en")))
                .startsWith("# Atari-Go\n")
                .contains("""
                ```text
                    A  B  C  D  E
                 5  .  .  .  .  .
                 4  .  .  .  .  .
                 3  .  .  .  .  .
                 2  O  O  X  X  .
                 1 (X)(X) a  X  .
                ```

                *White may play at “a”, because the marked stones are in atari.*
                """);
    }

    @Test
    void aTranslatorsSignsStayTextInMarkdown(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("en.properties"), "rules.capture.rule = 1. <b>*Take*</b>\\n# [all](x)");
        Messages wording = Locales.load(Optional.of(folder)).choose("en", null);

        assertThat(RulesMarkdown.write(
                        RULEBOOK.rules(Variant.BASIC, wording), Referee.create().language("en")))
                .contains("\n1\\. \\<b\\>\\*Take\\*\\</b\\> \\# \\[all\\](x)\n");
    }

    private static RulesText rules(Variant variant, String lang) {
        return RULEBOOK.rules(variant, LOCALES.choose(lang, null));
    }
}
