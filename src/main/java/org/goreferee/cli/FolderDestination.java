package org.goreferee.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.archive.DamagedArchiveException;
import org.goreferee.archive.Modified;
import org.goreferee.batch.Destination;

/**
 * Writes cleaned files into a folder of their own, and never over a file. However the command ends, the folder is whole
 * or holds a file that says it is not, and no file under a game's name is half written.
 */
final class FolderDestination implements Destination {

    private static final String WARNING =
            "This folder is incomplete: go-referee clean is still running, or was stopped before its end.\n";

    private final Path root;

    private FolderDestination(Path root) {
        this.root = root;
    }

    /** Refuses a folder that holds anything, or that lies inside the input, which would then be changed. */
    static FolderDestination create(Path out, Path input) throws IOException {
        Path root = out.toAbsolutePath();
        Path existing = root;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        root = existing.toRealPath().resolve(existing.relativize(root)).normalize();
        if (Files.isDirectory(input) && root.startsWith(input.toRealPath())) {
            throw new IOException(out + " lies inside " + input + ", which is never changed. Name a folder beside it");
        }
        if (Files.exists(root) && !(Files.isDirectory(root) && PathUtils.isEmptyDirectory(root))) {
            throw new IOException(out + " is not an empty folder, and nothing is ever overwritten. Name a new one");
        }
        Files.writeString(Files.createDirectories(root).resolve(INCOMPLETE), WARNING);
        return new FolderDestination(root);
    }

    @Override
    public void write(String path, Modified modified, Content content) throws IOException {
        Path unfinished = root.resolve(UNFINISHED_FILE);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(unfinished))) {
            content.writeTo(out);
        } catch (DamagedArchiveException | LimitExceeded e) {
            publish(unfinished, path, modified);
            throw e;
        }
        publish(unfinished, path, modified);
    }

    private void publish(Path unfinished, String path, Modified modified) throws IOException {
        if (!modified.equals(Modified.UNKNOWN)) {
            Files.setLastModifiedTime(unfinished, modified.here());
        }
        Path file = resolve(path);
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.move(unfinished, file);
    }

    @Override
    public void finish() throws IOException {
        Files.delete(root.resolve(INCOMPLETE));
    }

    /** Where the locale cannot spell a name, as in a bare container, a URI gives the file its name in UTF-8. */
    private Path resolve(String path) {
        try {
            return root.resolve(path);
        } catch (InvalidPathException e) {
            String escaped = URLEncoder.encode(path, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/");
            return Path.of(URI.create(root.toUri() + escaped));
        }
    }
}
