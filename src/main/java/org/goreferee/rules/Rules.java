package org.goreferee.rules;

import static java.util.Objects.requireNonNullElse;

/**
 * The switches that a game is played under. A variant is a named choice of them, which a request or a file may change.
 *
 * @param captureTarget the captured stones that win; 0 where the game is counted
 * @param button whether the first to pass gets half a point, by a pass that does not count towards the end
 * @param liftsProvedDead whether Tromp-Taylor rules lift the stones inside pass-alive territory, as KataGo's do
 */
public record Rules(
        Variant variant,
        KoRule ko,
        Suicide suicide,
        int captureTarget,
        Compensation compensation,
        Tax tax,
        boolean button,
        boolean liftsProvedDead) {
    public Counting counting() {
        return variant.counting();
    }

    /** With the switches that are set, as far as the variant has room for them. */
    public Rules with(Switches changed) {
        boolean captures = variant.isCaptureGame();
        boolean area = counting() == Counting.AREA;
        return new Rules(
                variant,
                captures ? ko : requireNonNullElse(changed.ko(), ko),
                requireNonNullElse(changed.suicide(), suicide),
                captures ? requireNonNullElse(changed.captureTarget(), captureTarget) : 0,
                area ? requireNonNullElse(changed.compensation(), compensation) : compensation,
                captures ? tax : requireNonNullElse(changed.tax(), tax),
                area && requireNonNullElse(changed.button(), button),
                requireNonNullElse(changed.liftsProvedDead(), liftsProvedDead));
    }
}
