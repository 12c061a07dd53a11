package org.goreferee;

import java.math.BigDecimal;
import org.goreferee.RefereeException.InvalidOption;

/** An exact number of points, such as komi or a score, counted in quarter points. */
public record Quarters(long count) {
    /** No points. */
    public static final Quarters ZERO = new Quarters(0);

    private static final String[] FRACTIONS = {"", ".25", ".5", ".75"};

    /** A whole number of points. */
    public static Quarters ofPoints(long points) {
        return new Quarters(4 * points);
    }

    /** A number of points, rounded to a quarter. */
    public static Quarters nearest(double points) {
        return new Quarters(Math.round(4 * points));
    }

    /** The points that an option gives, which may not be rounded in silence. */
    static Quarters exactly(String option, double points) {
        Quarters nearest = nearest(points);
        if (nearest.count != 4 * points) {
            throw new InvalidOption(option, option + " must be a multiple of 0.25, such as 6.5, not " + points + ".");
        }
        return nearest;
    }

    /** The sum. */
    public Quarters plus(Quarters other) {
        return new Quarters(count + other.count);
    }

    /** The difference. */
    public Quarters minus(Quarters other) {
        return new Quarters(count - other.count);
    }

    /** The same without its sign. */
    public Quarters abs() {
        return new Quarters(Math.abs(count));
    }

    /** Gives -1, 0 or 1 for a negative number, zero or a positive number. */
    public int signum() {
        return Long.signum(count);
    }

    /** The number of points, exactly. */
    public BigDecimal decimal() {
        return new BigDecimal(toString());
    }

    /** The shortest decimal: {@code 7}, {@code 6.5}, {@code -0.25}. */
    @Override
    public String toString() {
        long size = Math.abs(count);
        return (count < 0 ? "-" : "") + size / 4 + FRACTIONS[(int) (size % 4)];
    }
}
