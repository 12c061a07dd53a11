package org.goreferee.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoordinatesTest {
    private static final BoardSize LARGEST = BoardSize.square(BoardSize.MAX);

    @ParameterizedTest
    @CsvSource({"A52, aa", "J1, iZ", "Z27, yz", "AA26, zA", "AJ1, HZ", "BB1, ZZ"})
    void bothFormsNameTheSamePoint(String gtp, String sgf) {
        assertThat(Coordinates.GTP.parse(gtp, LARGEST)).isNotNull().isEqualTo(Coordinates.SGF.parse(sgf, LARGEST));
    }

    @ParameterizedTest
    @EnumSource
    void everyPointReadsBackAsWritten(Coordinates coordinates) {
        for (int i = 0; i < LARGEST.area(); i++) {
            Point point = Point.of(i % BoardSize.MAX, i / BoardSize.MAX);
            assertThat(coordinates.parse(coordinates.format(point, LARGEST), LARGEST))
                    .isEqualTo(point);
        }
    }

    @ParameterizedTest
    @CsvSource({"k5, K5", "d14, D14", "zz999, ZZ999"})
    void aPointOffTheBoardKeepsItsName(String typed, String written) {
        BoardSize size = BoardSize.square(9);
        Point point = Coordinates.GTP.parse(typed, size);

        assertThat(size.contains(point)).isFalse();
        assertThat(Coordinates.GTP.format(point, size)).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A", "7", "I5", "A0", "A-1", "A1x", "AAA1", "A1000", "ſ5"})
    void otherTextIsNoPoint(String text) {
        assertThat(Coordinates.GTP.parse(text, LARGEST)).isNull();
    }
}
