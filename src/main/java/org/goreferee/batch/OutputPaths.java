package org.goreferee.batch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.archive.ArchiveLimits;
import org.goreferee.archive.DamagedArchiveException;
import org.goreferee.archive.EntrySource;
import org.jspecify.annotations.Nullable;

/** Gives each cleaned file a path: its own where it can, and never one that leaves the folder or overwrites another. */
final class OutputPaths {

    private static final Pattern DRIVE = Pattern.compile("^[A-Za-z]:");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final Pattern ONLY_DOTS = Pattern.compile("[. ]+");

    /** File systems take 255 bytes, and a number or an ending may be added. */
    private static final int MAX_NAME_BYTES = 240;

    private static final int MAX_PATH_CHARS = 1000;
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ENDING_CHARS = 8;

    /** A name that is taken is tried with 2 to 9. Further numbers come from one counter, so no search grows long. */
    private static final int MAX_TRIED_NUMBER = 9;

    /** A converted file claims two paths, and may have a folder to itself. */
    private static final int MAX_PATHS_PER_FILE = 3;

    private final EntrySource source;
    private final int maxFiles;
    private final PathSet files = new PathSet();
    private final PathSet folders = new PathSet();
    private @Nullable PathSet pathsOfSource;
    private int runningNumber = MAX_TRIED_NUMBER;

    OutputPaths(EntrySource source, ArchiveLimits limits) {
        this.source = source;
        maxFiles = limits.files();
    }

    /** The path for an entry that keeps its name. */
    String claim(String name) throws IOException {
        String path = inFreeFolders(parts(name));
        return !climbs(name) && isFree(path) ? take(path) : claimNew(path);
    }

    /** The path for an entry that is converted. */
    String claimAsSgf(String name) throws IOException {
        String path = inFreeFolders(parts(name));
        return claimNew(path.substring(0, endingAt(path)) + ".sgf");
    }

    /** Claims a path that we made up. It gets a number if any entry has that path, even one that is still to come. */
    private String claimNew(String wanted) throws IOException {
        PathSet reserved = pathsOfSource();
        int ending = endingAt(wanted);
        String path = wanted;
        for (int tried = 2; !isFree(path) || reserved.contains(path); tried++) {
            int number = tried <= MAX_TRIED_NUMBER ? tried : ++runningNumber;
            path = wanted.substring(0, ending) + " (" + number + ")" + wanted.substring(ending);
        }
        return take(path);
    }

    /** The paths of all entries. Listing them reads the source again, so that is done only once a path is made up. */
    private PathSet pathsOfSource() throws IOException {
        if (pathsOfSource == null) {
            PathSet paths = new PathSet();
            try {
                source.read(entry -> {
                    requireRoom(paths.size());
                    if (!climbs(entry.name())) {
                        paths.add(String.join("/", parts(entry.name())));
                    }
                });
            } catch (DamagedArchiveException | LimitExceeded e) {
                // The first reading will stop there too, and report it.
            }
            pathsOfSource = paths;
        }
        return pathsOfSource;
    }

    private static boolean climbs(String name) {
        return ("/" + name.replace('\\', '/')).contains("/../");
    }

    private boolean isFree(String path) {
        return !files.contains(path) && !folders.contains(path);
    }

    private String take(String path) {
        requireRoom(files.size() + folders.size());
        files.add(path);
        return path;
    }

    private void requireRoom(int paths) {
        if (paths > (long) MAX_PATHS_PER_FILE * maxFiles + MAX_DEPTH) {
            throw new LimitExceeded(Limit.BATCH_FILES, maxFiles);
        }
    }

    /** Joins the parts of a path, and renames a folder whose name a file has taken. */
    private String inFreeFolders(List<String> parts) {
        String path = "";
        for (String folder : parts.subList(0, parts.size() - 1)) {
            path += folder;
            while (files.contains(path)) {
                path += "_";
            }
            folders.add(path);
            path += "/";
        }
        return path + parts.get(parts.size() - 1);
    }

    /** Splits a path into safe names: no "..", no drive and no control character. A path that is too long loses its folders. */
    private static List<String> parts(String name) {
        String plain = CONTROL.matcher(name).replaceAll("_");
        List<String> parts = Arrays.stream(plain.split("[/\\\\]"))
                .filter(part -> !part.isEmpty() && !ONLY_DOTS.matcher(part).matches())
                .map(part -> shortened(DRIVE.matcher(part).replaceFirst(drive -> part.charAt(0) + "_")))
                .toList();
        if (parts.isEmpty()) {
            return List.of("unnamed");
        }
        boolean fits = parts.size() <= MAX_DEPTH && name.length() <= MAX_PATH_CHARS;
        return fits ? parts : parts.subList(parts.size() - 1, parts.size());
    }

    private static String shortened(String name) {
        if (name.getBytes(StandardCharsets.UTF_8).length <= MAX_NAME_BYTES) {
            return name;
        }
        String ending = name.substring(endingAt(name));
        CharBuffer stem = CharBuffer.wrap(name);
        ByteBuffer room = ByteBuffer.allocate(MAX_NAME_BYTES - ending.getBytes(StandardCharsets.UTF_8).length);
        StandardCharsets.UTF_8.newEncoder().encode(stem, room, true);
        return name.substring(0, stem.position()) + ending;
    }

    private static int endingAt(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') + 1 && path.length() - dot <= MAX_ENDING_CHARS ? dot : path.length();
    }
}
