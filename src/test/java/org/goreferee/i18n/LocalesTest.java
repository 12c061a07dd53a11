package org.goreferee.i18n;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalesTest {
    private static final Locales LOCALES = Locales.shipped();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pl         |                          | pl
            pl-PL      | de                       | pl
            PT_br      |                          | pt
            zh-TW      |                          | zh-Hant
            zh-HK      |                          | zh-Hant
            zh         |                          | zh-Hans
            zh-CN      |                          | zh-Hans
            zh-Hans-HK |                          | zh-Hans
            tlh        | pl                       | en
            ../pl      |                          | en
                       |                          | en
            ''         | ja                       | ja
                       | *                        | en
                       | sv, de-CH;q=0.8, fr;q=0.9 | fr
                       | ko;q=0, ru;q=0.1         | ru
                       | es-419,es;q=0.9,en;q=0.8 | es
                       | de;q=high, ;;, pl        | pl
            """)
    void choosesByLangAndThenByTheHeader(String lang, String acceptLanguage, String chosen) {
        assertThat(LOCALES.choose(lang, acceptLanguage).tag()).isEqualTo(chosen);
    }

    @Property(seed = "5", tries = 500)
    void anyRequestGetsALocale(
            @ForAll @Chars({'z', 'h', 'x', 'p', 'l', '-', '_', ',', ';', 'q', '=', '0', '.', ' '}) String text) {
        assertThat(LOCALES.choose(text, null).tag()).isIn(LOCALES.tags());
        assertThat(LOCALES.choose(null, text).tag()).isIn(LOCALES.tags());
    }

    @Test
    void aRepetitionNamesItsMoveUnlessThatIsTheStart() {
        Messages english = LOCALES.choose("en", null);

        assertThat(english.violation("superko", "B1", 12)).endsWith("after move 12.");
        assertThat(english.violation("superko", "B1", 0)).contains("an earlier position");
    }

    @Test
    void argumentsAreInsertedLiterally() {
        assertThat(LOCALES.choose("en", null).diagnostic("property-alias", List.of("{1} $1 \\", "it's")))
                .startsWith("{1} $1 \\ was read as it's");
    }

    @Test
    void onlyTheLastArgumentNamesAPhrase() {
        assertThat(LOCALES.choose("de", null).diagnostic("invalid-value", List.of("TM", "number", "number")))
                .isEqualTo("TM[number] wurde übergangen. Erwartet wird: eine Zahl.");
    }
}
