package org.goreferee.diagram;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Coordinates;
import org.goreferee.Point;
import org.goreferee.i18n.Messages;

/** A diagram as SVG, with all that it shows also said in the reader's language for screen readers. */
public final class DescribedSvg {
    private DescribedSvg() {}

    public static String draw(Diagram diagram, Messages wording) {
        return draw(diagram, wording, "", "");
    }

    /** The players go before the title and the remark before the description; either may be empty. */
    static String draw(Diagram diagram, Messages wording, String players, String remark) {
        BoardSize size = diagram.position().size();
        String board = wording.text(
                "diagram.board",
                Map.of("width", Integer.toString(size.width()), "height", Integer.toString(size.height())));
        String title = players.isEmpty() ? board : players + " – " + board;
        String description = (remark + " " + description(diagram, wording)).strip();
        return Svg.draw(diagram, new Svg.AltText(wording.tag(), title, description));
    }

    private static String description(Diagram diagram, Messages wording) {
        BoardSize size = diagram.position().size();
        List<String> sentences = new ArrayList<>();
        if (diagram.isCropped()) {
            List<String> corners =
                    names(List.of(diagram.view().topLeft(), diagram.view().bottomRight()), size);
            sentences.add(wording.text("diagram.crop", Map.of("from", corners.get(0), "to", corners.get(1))));
        }
        for (Color color : Color.values()) {
            sentences.add(sentence(wording, color.id() + "-stones", names(diagram.stones(color), size)));
        }
        for (Mark mark : Mark.values()) {
            sentences.add(sentence(wording, mark.id(), names(diagram.points(mark), size)));
        }
        List<String> labels = diagram.labels().entrySet().stream()
                .map(label -> Coordinates.GTP.format(label.getKey(), size) + " = " + label.getValue())
                .toList();
        sentences.add(sentence(wording, "labels", labels));
        List<String> lines = diagram.strokes().stream()
                .map(line -> String.join(line.isArrow() ? " → " : " – ", names(List.of(line.from(), line.to()), size)))
                .toList();
        sentences.add(sentence(wording, "lines", lines));
        if (diagram.ownership() != null) {
            sentences.add(wording.text("diagram.ownership"));
        }
        sentences.removeIf(String::isEmpty);
        return String.join(" ", sentences);
    }

    private static String sentence(Messages wording, String name, List<String> items) {
        return items.isEmpty() ? "" : wording.text("diagram." + name, Map.of("points", String.join(", ", items)));
    }

    private static List<String> names(Collection<Point> points, BoardSize size) {
        return points.stream().map(point -> Coordinates.GTP.format(point, size)).toList();
    }
}
