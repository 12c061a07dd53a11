package org.goreferee.rules;

import java.util.Arrays;

/** The hashes met in one line of play, each with the move that first made it. Entries leave newest first. */
final class History {
    static final int NEVER = -1;

    private static final int FIRST_CAPACITY = 512;

    private long[] keys;
    private int[] moves;
    // Open addressing; a slot holds an entry's place plus one. Removing newest first never breaks a probe run.
    private int[] slots;
    private int size;

    /** Most copies are only read, so the arrays are shared until one of the two histories changes. */
    private boolean shared;

    History() {
        keys = new long[FIRST_CAPACITY];
        moves = new int[FIRST_CAPACITY];
        slots = new int[2 * FIRST_CAPACITY];
    }

    History(History original) {
        keys = original.keys;
        moves = original.moves;
        slots = original.slots;
        size = original.size;
        shared = true;
        original.shared = true;
    }

    int size() {
        return size;
    }

    /** The move that made this key, or {@link #NEVER}. */
    int find(long key) {
        int entry = slots[slotOf(key)];
        return entry == 0 ? NEVER : moves[entry - 1];
    }

    /** Adds a key unless it is known, and returns what {@link #find} would have. */
    int add(long key, int move) {
        unshare();
        if (size == keys.length) {
            grow();
        }
        int slot = slotOf(key);
        if (slots[slot] != 0) {
            return moves[slots[slot] - 1];
        }
        keys[size] = key;
        moves[size] = move;
        slots[slot] = ++size;
        return NEVER;
    }

    void truncate(int newSize) {
        unshare();
        while (size > newSize) {
            slots[slotOf(keys[size - 1])] = 0;
            size--;
        }
    }

    private void unshare() {
        if (shared) {
            keys = keys.clone();
            moves = moves.clone();
            slots = slots.clone();
            shared = false;
        }
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        int slot = (int) key & mask;
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 2 * size);
        moves = Arrays.copyOf(moves, 2 * size);
        slots = new int[4 * size];
        for (int entry = 0; entry < size; entry++) {
            slots[slotOf(keys[entry])] = entry + 1;
        }
    }
}
