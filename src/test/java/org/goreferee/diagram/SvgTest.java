package org.goreferee.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.Position;
import org.goreferee.board.ChainBoard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SvgTest {
    private static final Diagram CORNER = Diagram.of(Position.parse(List.of(". X O", "X O .")));

    @Test
    void putsEachStoneOnItsPoint() {
        SvgDocument svg = draw(CORNER, "");

        assertThat(svg.points("black-stones")).containsExactly("B2", "A1");
        assertThat(svg.points("white-stones")).containsExactly("C2", "B1");
        assertThat(svg.select("//*[@data-point='C2']/@cx | //*[@data-point='B1']/@cy"))
                .containsExactly("80", "40");
    }

    @Test
    void aLabelReplacesTheMarkOnItsPoint() {
        SvgDocument svg = draw(
                CORNER.with(Mark.BLACK_TERRITORY, List.of(Point.of(0, 0), Point.of(2, 1)))
                        .withLabels(Map.of(Point.of(0, 0), "a")),
                "");

        assertThat(svg.labels()).containsExactly("A2=a");
        assertThat(svg.points("black-territory")).containsExactly("C1");
    }

    @ParameterizedTest
    @CsvSource({
        "19, 19, D16 K16 Q16 D10 K10 Q10 D4 K4 Q4",
        "13, 13, D10 K10 D4 K4 G7",
        "9, 9, C7 G7 C3 G3 E5",
        "10, 10, C8 H8 C3 H3",
        "19, 9, D7 K7 Q7 D3 K3 Q3 K5",
        "5, 5, C3",
        "2, 2, ''"
    })
    void printsTheUsualStarPoints(int width, int height, String stars) {
        BoardSize size = new BoardSize(width, height);
        List<String> names = StarPoints.of(size).stream()
                .map(star -> Coordinates.GTP.format(star, size))
                .toList();

        assertThat(String.join(" ", names)).isEqualTo(stars);
        assertThat(draw(Diagram.of(new ChainBoard(size).position()), "").select("//g[@class='stars']/circle"))
                .hasSameSizeAs(names);
    }

    @Test
    void namesEveryLineOfTheLargestBoard() {
        SvgDocument svg = draw(Diagram.of(new ChainBoard(BoardSize.square(52)).position()), "");

        assertThat(svg.select("//g[@class='coordinates']/text"))
                .hasSize(4 * 52)
                .contains("J", "AA", "BB", "52")
                .doesNotContain("I");
    }

    @Test
    void markupInATitleStaysText() {
        String title = "</title><script>alert(\"x\" & 'y')</script>]]>";

        SvgDocument svg = draw(CORNER, title);

        assertThat(svg.select("//title")).containsExactly(title);
        assertThat(svg.select("//script")).isEmpty();
    }

    @Property(seed = "5", tries = 100)
    void anyTitleGivesWellFormedXml(
            @ForAll
                    @CharRange(from = 0, to = 0x40)
                    @CharRange(from = 0xD7FF, to = 0xE000)
                    @CharRange(from = 0xFFFC, to = 0xFFFF)
                    String title) {
        assertThat(draw(CORNER, title).points("black-stones")).hasSize(2);
    }

    private static SvgDocument draw(Diagram diagram, String title) {
        return SvgDocument.parse(Svg.draw(diagram, new Svg.AltText("en", title, "")));
    }
}
