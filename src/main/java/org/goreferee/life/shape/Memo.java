package org.goreferee.life.shape;

import java.util.Arrays;

/** Small results remembered by a 64-bit hash, without boxing. */
public final class Memo {
    public static final int UNKNOWN = Byte.MIN_VALUE;

    private long[] keys = new long[256];
    private byte[] values = blank(keys.length);
    private int size;

    public int get(long key) {
        return values[slotOf(key)];
    }

    public void put(long key, int value) {
        if (2 * size >= keys.length) {
            grow();
        }
        int slot = slotOf(key);
        size += values[slot] == UNKNOWN ? 1 : 0;
        keys[slot] = key;
        values[slot] = (byte) value;
    }

    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) (key >>> 32) & mask;
        while (values[slot] != UNKNOWN && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        byte[] oldValues = values;
        keys = new long[4 * oldKeys.length];
        values = blank(keys.length);
        size = 0;
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldValues[slot] != UNKNOWN) {
                put(oldKeys[slot], oldValues[slot]);
            }
        }
    }

    private static byte[] blank(int length) {
        byte[] values = new byte[length];
        Arrays.fill(values, (byte) UNKNOWN);
        return values;
    }
}
