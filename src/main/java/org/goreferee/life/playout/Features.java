package org.goreferee.life.playout;

import java.util.function.IntUnaryOperator;

/**
 * Numbers the features by which a playout weighs a move. Patterns that differ only by rotation or mirroring share a
 * number. The weights file is in this order, so a change here needs a new training run.
 */
final class Features {
    /** How many features describe one move. */
    static final int PER_MOVE = 4;

    // What a reply does about the last move; a move may do several.
    static final int RESCUES_ATARI = 1;
    static final int EXTENDS_TWO_LIBERTIES = 2;
    static final int CHASES_LAST_MOVE = 4;
    static final int COUNTERATTACKS = 8;
    static final int OWN_VITAL_POINT = 16;
    static final int ENEMY_VITAL_POINT = 32;
    static final int IN_EVEN_RACE = 64;
    static final int IN_LONG_RACE = 128;
    static final int ROLES = 256;

    /** Liberties after the move (5) by stones captured (3) by size of the chain (3). */
    static final int TACTICS = 45;
    /** No small eye space, or whose it is (2) by its size (6) by stones in it (2) by being its vital point (2). */
    static final int EYE_SPACES = 49;

    private static final char[] RINGS = new char[1 << 16];
    private static final char[] REPLY_RINGS = new char[2 << 16];
    private static final char[] SIDES = new char[1 << 12];
    private static final int RING_COUNT = numberRings();
    private static final int REPLY_RING_COUNT = numberReplyRings();
    private static final int SIDE_COUNT = numberSides();

    private static final int FAR_REPLY_RING = REPLY_RING_COUNT;
    private static final int REPLY_SIDES = FAR_REPLY_RING + RING_COUNT;
    private static final int REPLY_TACTICS = REPLY_SIDES + SIDE_COUNT;
    private static final int REPLY_ROLE = REPLY_TACTICS + ROLES * TACTICS;
    private static final int FREE_RING = REPLY_ROLE + ROLES;
    private static final int FREE_SIDES = FREE_RING + RING_COUNT;
    private static final int FREE_TACTICS = FREE_SIDES + SIDE_COUNT;
    private static final int FREE_EYE_SPACE = FREE_TACTICS + TACTICS;

    static final int COUNT = FREE_EYE_SPACE + EYE_SPACES;

    private Features() {}

    /**
     * @param ring the eight neighbours clockwise from above, two bits each, with the mover as Black
     * @param lastMoveAt the place of the last move in the ring, or -1
     */
    static int replyRing(int ring, int lastMoveAt) {
        if (lastMoveAt < 0) {
            return FAR_REPLY_RING + RINGS[ring];
        }
        return REPLY_RINGS[(lastMoveAt & 1) << 16 | turn(ring, lastMoveAt & 6, 2, 8)];
    }

    /** @param sides the four neighbours, three bits each: empty, edge, or whose stone and 1, 2 or more liberties */
    static int replySides(int sides) {
        return REPLY_SIDES + SIDES[sides];
    }

    static int replyTactics(int role, int tactics) {
        return REPLY_TACTICS + role * TACTICS + tactics;
    }

    static int replyRole(int role) {
        return REPLY_ROLE + role;
    }

    static int freeRing(int ring) {
        return FREE_RING + RINGS[ring];
    }

    static int freeSides(int sides) {
        return FREE_SIDES + SIDES[sides];
    }

    static int freeTactics(int tactics) {
        return FREE_TACTICS + tactics;
    }

    static int freeEyeSpace(int eyeSpace) {
        return FREE_EYE_SPACE + eyeSpace;
    }

    private static int numberRings() {
        return number(RINGS, ring -> isPossible(ring) ? leastImage(ring, 2, 8) : 0);
    }

    private static int numberSides() {
        return number(SIDES, sides -> leastImage(sides, 3, 4));
    }

    /** The last move is at place 0 or 1 of the ring, and only the mirror through it is a symmetry. */
    private static int numberReplyRings() {
        return number(REPLY_RINGS, key -> {
            int lastMoveAt = key >> 16;
            int ring = key & 0xFFFF;
            if (!isPossible(ring) || cell(ring, lastMoveAt) != 2) {
                return 0;
            }
            return lastMoveAt << 16 | Math.min(ring, turn(mirror(ring, 2, 8), 8 - 2 * lastMoveAt, 2, 8));
        });
    }

    private static int number(char[] numbers, IntUnaryOperator representative) {
        int count = 0;
        for (int key = 0; key < numbers.length; key++) {
            int same = representative.applyAsInt(key);
            numbers[key] = same == key ? (char) count++ : numbers[same];
        }
        return count;
    }

    /** A corner is off the board exactly when a side next to it is. */
    private static boolean isPossible(int ring) {
        for (int corner = 1; corner < 8; corner += 2) {
            if ((cell(ring, corner) == 3) != (cell(ring, corner - 1) == 3 || cell(ring, (corner + 1) % 8) == 3)) {
                return false;
            }
        }
        return true;
    }

    private static int cell(int ring, int place) {
        return (ring >> (2 * place)) & 3;
    }

    private static int leastImage(int cells, int bits, int places) {
        int mirrored = mirror(cells, bits, places);
        int least = cells;
        for (int by = 0; by < places; by += places / 4) {
            least = Math.min(least, Math.min(turn(cells, by, bits, places), turn(mirrored, by, bits, places)));
        }
        return least;
    }

    private static int turn(int cells, int by, int bits, int places) {
        return ((cells >> (bits * by)) | (cells << (bits * (places - by)))) & ((1 << (bits * places)) - 1);
    }

    private static int mirror(int cells, int bits, int places) {
        int mirrored = 0;
        for (int place = 0; place < places; place++) {
            mirrored |= ((cells >> (bits * place)) & ((1 << bits) - 1)) << (bits * ((places - place) % places));
        }
        return mirrored;
    }
}
