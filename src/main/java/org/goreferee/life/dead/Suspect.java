package org.goreferee.life.dead;

import org.goreferee.life.shape.Shapes;

/**
 * Chains of one colour that share liberties and a fate which is not beyond doubt, with what is known about the largest.
 *
 * @param stones the head of the largest chain first
 * @param largestChain its size
 * @param survival the share of playouts that it survives
 * @param isInsideEye whether it stands in the eye space of another suspect, where it is there to be given up
 */
record Suspect(int color, int[] stones, int largestChain, float survival, boolean isInsideEye, FightReading reading) {
    int head() {
        return stones[0];
    }

    /** The share of playouts that end otherwise than most. */
    float dissent() {
        return Math.min(survival(), 1 - survival());
    }

    Suspect neverSurviving() {
        return new Suspect(color, stones, largestChain, 0, isInsideEye, reading);
    }

    /** Whether it is so small that capturing it may leave the captor with a dead eye shape, a nakade. */
    boolean isSmall() {
        return largestChain <= Shapes.MAX_NAKADE_SIZE;
    }

    /** Whether reading has decided its status, whatever the playouts say. They are poor at long races. */
    boolean isReadOut() {
        return reading.isAlive() || (reading.isDead() && !isSmall());
    }

    /** From 0 to 1, by the reading or else by the playouts. */
    float chanceToLive() {
        if (isReadOut()) {
            return reading.isAlive() ? 1 : 0;
        }
        return survival();
    }

    /** Whether its status is so sure that no marking need question it. */
    boolean isCleared() {
        return isReadOut() || (survival() == 0 && reading.isDead());
    }
}
