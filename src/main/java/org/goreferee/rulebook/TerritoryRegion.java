package org.goreferee.rulebook;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.goreferee.Point;

/** One connected piece of territory. */
record TerritoryRegion(List<Point> points) {

    /** The pieces, in the reading order of their first points. */
    static List<TerritoryRegion> split(Collection<Point> territory) {
        TreeSet<Point> left = new TreeSet<>(territory);
        List<TerritoryRegion> regions = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Point> piece = new ArrayList<>(List.of(left.first()));
            left.remove(piece.get(0));
            for (int i = 0; i < piece.size(); i++) {
                neighbours(piece.get(i)).stream().filter(left::remove).forEach(piece::add);
            }
            regions.add(new TerritoryRegion(List.copyOf(piece)));
        }
        return regions;
    }

    int size() {
        return points.size();
    }

    /** Where to write the size: in the middle, but not on a dead stone. */
    Point middle(Collection<Point> deadStones) {
        return Collections.min(
                points,
                Comparator.<Point, Boolean>comparing(deadStones::contains).thenComparingInt(this::distanceToAll));
    }

    private int distanceToAll(Point from) {
        return points.stream()
                .mapToInt(to -> Math.abs(from.column() - to.column()) + Math.abs(from.row() - to.row()))
                .sum();
    }

    private static List<Point> neighbours(Point point) {
        return List.of(
                Point.of(point.column(), point.row() - 1),
                Point.of(point.column() - 1, point.row()),
                Point.of(point.column() + 1, point.row()),
                Point.of(point.column(), point.row() + 1));
    }
}
