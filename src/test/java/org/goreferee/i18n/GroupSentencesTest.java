package org.goreferee.i18n;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Group;
import org.goreferee.Point;
import org.junit.jupiter.api.Test;

class GroupSentencesTest {
    private static final Locales LOCALES = Locales.shipped();
    private static final Point A1 = Point.of(0, 8);
    private static final Point B2 = Point.of(1, 7);
    private static final Point C1 = Point.of(2, 8);

    @Test
    void namesTheEyes() {
        assertThat(say("en", group(Group.Status.DEAD, Group.Reason.CAPTURED_BY_READING, List.of(B2), true)))
                .isEqualTo("This group has only one eye, at B2. It cannot make a second, so it is dead.");
        assertThat(say("en", group(Group.Status.ALIVE, Group.Reason.PROVED_ALIVE, List.of(A1, C1), true)))
                .isEqualTo("This group is alive: it has two separate eyes, at A1 and C1.");
    }

    @Test
    void namesTheKeyPointsTheKoAndAnUnfinishedReading() {
        Group group = new Group(
                Color.BLACK,
                List.of(),
                Group.Status.CRITICAL,
                Group.Reason.HANGS_ON_ONE_MOVE,
                List.of(B2),
                List.of(A1),
                List.of(C1),
                true,
                false);

        assertThat(say("en", group))
                .contains("saves it at C1", "kills it at A1", "one eye, at B2", "into a ko", "not read to the end");
        assertThat(say("ja", group)).contains("C1", "A1", "B2", "コウ").doesNotContain(" ");
    }

    @Test
    void everyKindOfGroupHasWordsInEveryLocale() {
        for (Group.Status status : Group.Status.values()) {
            for (Group.Reason reason : Group.Reason.values()) {
                for (int kind = 0; kind < 6; kind++) {
                    Group group = group(status, reason, List.of(A1, C1).subList(0, kind % 3), kind < 3);
                    assertThat(LOCALES.tags().stream().map(tag -> say(tag, group)))
                            .doesNotHaveDuplicates()
                            .noneMatch(text -> text.contains("{"));
                }
            }
        }
    }

    private static Group group(Group.Status status, Group.Reason reason, List<Point> eyes, boolean readOut) {
        List<Point> vital = status == Group.Status.CRITICAL ? List.of(B2) : List.of();
        return new Group(Color.BLACK, List.of(), status, reason, eyes, vital, vital, false, readOut);
    }

    private static String say(String tag, Group group) {
        return LOCALES.choose(tag, null).group(group, point -> Coordinates.GTP.format(point, BoardSize.square(9)));
    }
}
