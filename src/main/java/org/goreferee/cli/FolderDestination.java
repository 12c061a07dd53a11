package org.goreferee.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.goreferee.batch.Delivery;
import org.goreferee.batch.Destination;

/** Writes cleaned files into a folder of their own, and never over a file. */
final class FolderDestination implements Destination {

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
        if (Files.exists(root) && !isEmptyFolder(root)) {
            throw new IOException(out + " is not an empty folder, and nothing is ever overwritten. Name a new one");
        }
        return new FolderDestination(Files.createDirectories(root));
    }

    @Override
    public Delivery prepare(String path, Instant modified, Content content) throws IOException {
        write(path, modified, content);
        return Delivery.NONE;
    }

    @Override
    public void write(String path, Instant modified, Content content) throws IOException {
        Path file = resolve(path);
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW))) {
            content.writeTo(out);
        }
        if (modified.isAfter(Instant.EPOCH)) {
            Files.setLastModifiedTime(file, FileTime.from(modified));
        }
    }

    private Path resolve(String path) throws IOException {
        try {
            return root.resolve(path);
        } catch (InvalidPathException e) {
            throw new IOException("This system cannot spell the name " + path + ". On Linux, set LC_ALL=C.UTF-8", e);
        }
    }

    private static boolean isEmptyFolder(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (Stream<Path> children = Files.list(path)) {
            return children.findAny().isEmpty();
        }
    }
}
