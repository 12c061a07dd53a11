package org.goreferee.i18n;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.goreferee.Hint;
import org.goreferee.Point;
import org.junit.jupiter.api.Test;

/** Translators' files as commit 881a67c read them. Never change them: they must open whole in every release. */
class StoredLocaleFileTest {
    private static final Locales LOCALES = Locales.load(Optional.of(Path.of("src/test/resources/stored-locales")));

    @Test
    void everyKeyAndPlaceholderIsStillKnown() {
        assertThat(LOCALES.tags()).contains("qaa");
        assertThat(LOCALES.warnings()).isEmpty();
    }

    @Test
    void utf8WithAMarkAndWindowsLineEnds() {
        Messages italian = LOCALES.choose("it", null);

        assertThat(italian.name()).isEqualTo("Italiano");
        assertThat(italian.variantTitle("basic")).isEqualTo("Go di base");
        assertThat(italian.violation("occupied", "D4", null)).isEqualTo("C'è già una pietra in D4.");
        assertThat(italian.violation("superko", "D4", 7)).isEqualTo("D4 ripete la posizione dopo la mossa 7.");
        assertThat(italian.hint(hint(Hint.Tactic.ESCAPE), point -> "D4"))
                .isEqualTo("Sei in atari. Gioca in D4 per avere più libertà.");
        assertThat(italian.hint(hint(Hint.Tactic.CAPTURE), point -> "D4")).startsWith("Your opponent is in atari");
        assertThat(italian.diagnostic("unescaped-bracket", List.of("C"))).isEqualTo("In C scrivi \"\\]\".");
        assertThat(italian.diagnostic("wrong-format", List.of("JSON"))).isEqualTo("Non è SGF ma JSON.");
        assertThat(italian.text("rules.example.result")).isEqualTo("Il Bianco vince di {margin} punti.");
        assertThat(italian.text("page.error.refused")).isEqualTo("Richiesta rifiutata. {detail}");
    }

    @Test
    void utf16UnderARegionalName() {
        Messages ukrainian = LOCALES.choose("uk", null);

        assertThat(ukrainian.tag()).isEqualTo("uk-UA");
        assertThat(ukrainian.name()).isEqualTo("Українська");
        assertThat(ukrainian.violation("off-board", "Z9", null)).isEqualTo("Z9 поза дошкою.");
    }

    private static Hint hint(Hint.Tactic tactic) {
        return new Hint(tactic, Point.of(3, 3), List.of(Point.of(3, 2)));
    }
}
