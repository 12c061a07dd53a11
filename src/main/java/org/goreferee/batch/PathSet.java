package org.goreferee.batch;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A set of paths that compares them as Windows or macOS would, so "A.sgf" equals "a.sgf". It keeps only a digest of
 * each, since half a million paths would not fit the heap. If two digests ever agree, a file is renamed without need.
 */
final class PathSet {

    private static final Pattern DROPPED_BY_WINDOWS = Pattern.compile("[. ]++(?=/|$)");
    private static final Pattern REPLACED_BY_WINDOWS = Pattern.compile("[<>:\"|?*]");
    private static final long FREE = 0;

    private final MessageDigest sha256;
    private long[] slots = new long[16];
    private int size;

    PathSet() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    int size() {
        return size;
    }

    boolean contains(String path) {
        return size > 0 && slots[slotOf(digest(path))] != FREE;
    }

    void add(String path) {
        long digest = digest(path);
        int slot = slotOf(digest);
        if (slots[slot] == FREE) {
            slots[slot] = digest;
            if (++size > slots.length / 4 * 3) {
                grow();
            }
        }
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long digest : old) {
            slots[slotOf(digest)] = digest;
        }
    }

    private int slotOf(long digest) {
        int slot = (int) (digest >>> 1) & (slots.length - 1);
        while (slots[slot] != FREE && slots[slot] != digest) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private long digest(String path) {
        String folded = Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        folded = REPLACED_BY_WINDOWS
                .matcher(DROPPED_BY_WINDOWS.matcher(folded).replaceAll(""))
                .replaceAll("_");
        return ByteBuffer.wrap(sha256.digest(folded.getBytes(StandardCharsets.UTF_8)))
                        .getLong()
                | 1;
    }
}
