package org.goreferee.life.playout;

import org.goreferee.board.ChainBoard;
import org.goreferee.board.Grid;
import org.goreferee.life.shape.PointSet;
import org.goreferee.life.shape.Shapes;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the moves of a playout. It draws a reply to the last move, each by its odds against 1 for no reply; failing
 * that it is offered points at random, and takes each by its odds. It never fills an eye or breaks a plain seki.
 */
final class Policy {
    /** Told of every draw, for training. */
    interface Observer {
        /** @param chosen a place in {@code odds}, or -1 for none */
        void drew(int near, int[] features, float[] odds, int options, int chosen);
    }

    private static final int MAX_REPLIES = 24;
    private static final int SHORT_RACE = 3;
    private static final int LONG_RACE = 5;
    private static final int BARRED = -1;
    // A move with no liberty and no capture is suicide and is never played. Its feature numbers are reused for
    // sacrifices that might kill.
    private static final int NAKADE = 0;
    private static final int SMALL_SACRIFICE = 1;
    private static final int LARGE_SACRIFICE = 2;

    private final ChainBoard board;
    private final Shapes shapes;
    private final Weights weights;
    private final SeededRandom random;
    private final @Nullable Observer observer;
    private final int[] sides;
    private final int[] ring = new int[8];
    private final int[] roles;
    private final int[] liberties = new int[LONG_RACE];
    private final int[] replies = new int[MAX_REPLIES];
    private final float[] odds = new float[MAX_REPLIES];
    private final int[] features = new int[MAX_REPLIES * Features.PER_MOVE];
    private int replyCount;

    Policy(ChainBoard board, Weights weights, SeededRandom random, @Nullable Observer observer) {
        this.board = board;
        this.weights = weights;
        this.random = random;
        this.observer = observer;
        shapes = new Shapes(board);
        sides = board.grid().sides();
        int[] corners = board.grid().corners();
        for (int side = 0; side < 4; side++) {
            ring[2 * side] = sides[side];
            ring[2 * side + 1] = corners[side];
        }
        roles = new int[board.grid().length()];
    }

    /** A reply to the enemy stone at {@code last}, or none. */
    int reply(int last, int color, int ko, PointSet zone) {
        gatherReplies(last, color);
        int options = 0;
        float total = 1;
        for (int i = 0; i < replyCount; i++) {
            int point = replies[i];
            int role = roles[point] % Features.ROLES;
            roles[point] = 0;
            int tactics = point == ko || !zone.contains(point) ? BARRED : tactics(point, color);
            if (tactics != BARRED) {
                int at = options * Features.PER_MOVE;
                features[at] = Features.replyRing(ringPattern(point, color), placeInRing(last - point));
                features[at + 1] = Features.replySides(sidePattern(point, color));
                features[at + 2] = Features.replyTactics(role, tactics);
                features[at + 3] = Features.replyRole(role);
                odds[options] = oddsAt(at);
                total += odds[options];
                replies[options++] = point;
            }
        }
        int chosen = options == 0 ? -1 : draw(last, options, total);
        return chosen < 0 ? Grid.NONE : replies[chosen];
    }

    /** The move to make when offered this empty point: itself, the vital point of its eye space, or none. */
    int consider(int offered, int color, int ko, PointSet zone) {
        int tactics = offered == ko ? BARRED : tactics(offered, color);
        if (tactics == BARRED) {
            return Grid.NONE;
        }
        int point = offered;
        int eyeSpace = 0;
        boolean own = shapes.findEyeSpace(offered, color);
        if (own || shapes.findEyeSpace(offered, ChainBoard.other(color))) {
            int vital = shapes.vitalPoint(offered);
            int kind = (own ? 0 : 24) + 4 * (shapes.spaceSize() - 1) + (shapes.spaceHoldsStones() ? 2 : 0);
            int vitalTactics = vital == ko || !zone.contains(vital) ? BARRED : tactics(vital, color);
            if (vitalTactics != BARRED && shapes.captures(offered, color) == 0) {
                point = vital;
                tactics = vitalTactics;
            }
            eyeSpace = 1 + kind + (point == vital ? 1 : 0);
        }
        if (tactics == NAKADE) {
            return point;
        }
        features[0] = Features.freeRing(ringPattern(point, color));
        features[1] = Features.freeSides(sidePattern(point, color));
        features[2] = Features.freeTactics(tactics);
        features[3] = Features.freeEyeSpace(eyeSpace);
        odds[0] = oddsAt(0);
        return draw(point, 1, 1 + odds[0]) == 0 ? point : Grid.NONE;
    }

    private int draw(int near, int options, float total) {
        float left = random.fraction() * total;
        int chosen = -1;
        for (int i = 0; i < options && chosen < 0; i++) {
            left -= odds[i];
            chosen = left < 0 ? i : -1;
        }
        if (observer != null) {
            observer.drew(near, features, odds, options, chosen);
        }
        return chosen;
    }

    private float oddsAt(int at) {
        return weights.odds(features[at])
                * weights.odds(features[at + 1])
                * weights.odds(features[at + 2])
                * weights.odds(features[at + 3]);
    }

    private void gatherReplies(int last, int color) {
        replyCount = 0;
        for (int offset : ring) {
            if (board.at(last + offset) == ChainBoard.EMPTY) {
                offer(last + offset, 0);
            }
        }
        if (board.libertyCount(last) <= 2) {
            offerLiberties(last, Features.CHASES_LAST_MOVE);
        }
        if (shapes.findEyeSpace(last, color)) {
            offer(shapes.vitalPoint(Grid.NONE), Features.OWN_VITAL_POINT);
        }
        boolean measured = false;
        for (int side = 0; side < 4; side++) {
            int beside = last + sides[side];
            if (board.at(beside) == color) {
                if (board.libertyCount(beside) <= LONG_RACE && board.isFirstSideOfChain(last, side)) {
                    offerRescues(beside, color);
                }
            } else if (board.at(beside) == ChainBoard.EMPTY && !(measured && shapes.inSpace(beside))) {
                measured = true;
                if (shapes.findEyeSpace(beside, ChainBoard.other(color))) {
                    offer(shapes.vitalPoint(Grid.NONE), Features.ENEMY_VITAL_POINT);
                }
            }
        }
    }

    /** A chain short of liberties may extend, or race against a neighbour that has no more than it has. */
    private void offerRescues(int chain, int color) {
        int own = board.libertyCount(chain);
        if (own <= 2) {
            offerLiberties(chain, own == 1 ? Features.RESCUES_ATARI : Features.EXTENDS_TWO_LIBERTIES);
        }
        int role = own == 1 ? Features.RESCUES_ATARI : Features.COUNTERATTACKS;
        boolean isLong = own > SHORT_RACE;
        int previous = Grid.NONE;
        int at = chain;
        do {
            for (int side : sides) {
                int beside = at + side;
                if (board.at(beside) == ChainBoard.other(color)
                        && board.chain(beside) != previous
                        && board.libertyCount(beside) <= own
                        && (!isLong || (board.libertyCount(beside) >= own - 1 && board.chainSize(beside) > 2))) {
                    previous = board.chain(beside);
                    offerLiberties(
                            beside,
                            role
                                    | (isLong ? Features.IN_LONG_RACE : 0)
                                    | (own > 1 && board.libertyCount(beside) == own ? Features.IN_EVEN_RACE : 0));
                }
            }
            at = board.nextStone(at);
        } while (at != chain);
    }

    private void offerLiberties(int chain, int role) {
        int count = board.liberties(chain, liberties, 0);
        for (int i = 0; i < count; i++) {
            offer(liberties[i], role);
        }
    }

    private void offer(int point, int role) {
        if (roles[point] == 0) {
            if (point == Grid.NONE || replyCount == MAX_REPLIES) {
                return;
            }
            replies[replyCount++] = point;
        }
        roles[point] |= role | Features.ROLES;
    }

    private int tactics(int point, int color) {
        if (shapes.isEye(point, color)) {
            return BARRED;
        }
        int captured = shapes.captures(point, color);
        int left = shapes.libertiesAfter(point, color);
        int size = shapes.sizeAfter(point, color);
        if (captured == 0 && left <= 1) {
            int beyond = left == 0 ? 2 : shapes.libertiesBeyondSacrifice(point, color, shapes.soleLiberty());
            if (beyond == 0) {
                return NAKADE;
            }
            if (left == 0 || (beyond == 2 && size > 2)) {
                return BARRED;
            }
            if (beyond == 1) {
                return size > 2 ? LARGE_SACRIFICE : SMALL_SACRIFICE;
            }
        }
        return 9 * left + 3 * Math.min(captured, 2) + Math.min(size - 1, 2);
    }

    private int placeInRing(int offset) {
        for (int place = 0; place < ring.length; place++) {
            if (ring[place] == offset) {
                return place;
            }
        }
        return -1;
    }

    private int ringPattern(int point, int color) {
        int pattern = 0;
        for (int place = 0; place < 8; place++) {
            pattern |= board.at(point + ring[place]) << (2 * place);
        }
        return color == ChainBoard.BLACK ? pattern : ((pattern & 0x5555) << 1) | ((pattern >> 1) & 0x5555);
    }

    private int sidePattern(int point, int color) {
        int pattern = 0;
        for (int side = 0; side < 4; side++) {
            int beside = point + sides[side];
            int cell = board.at(beside);
            int kind = ChainBoard.isStone(cell)
                    ? (cell == color ? 1 : 4) + Math.max(1, Math.min(board.libertyCount(beside), 3))
                    : cell & 1;
            pattern |= kind << (3 * side);
        }
        return pattern;
    }
}
