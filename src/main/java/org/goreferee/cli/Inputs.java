package org.goreferee.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.goreferee.archive.Archive;
import org.goreferee.archive.ArchiveLimits;
import org.goreferee.archive.Entry;
import org.goreferee.archive.FileLoader;
import org.goreferee.archive.Modified;
import org.goreferee.batch.BatchInput;

/** Opens the paths of a command, only ever to read them. */
final class Inputs {

    static final String STANDARD_INPUT = "-";

    /** What the names of entries start with. */
    enum Naming {
        /** The folder or archive as it was given, so that a line leads to its file. */
        WITH_PATH,
        /** The same, but the entries of an archive are named as a route names them. */
        AS_IN_ARCHIVE,
        /** Nothing: names are relative, to be written under another folder. */
        RELATIVE
    }

    private final ArchiveLimits limits;
    private final Path tempFolder;
    private final InputStream standardInput;
    private final Naming naming;
    private boolean anyUnreadable;

    Inputs(ArchiveLimits limits, Path tempFolder, InputStream standardInput, Naming naming) {
        this.limits = limits;
        this.tempFolder = tempFolder;
        this.standardInput = standardInput;
        this.naming = naming;
    }

    boolean wasAnyUnreadable() {
        return anyUnreadable;
    }

    /** A path that cannot be read gives an entry that says so, and the other paths are still read. */
    BatchInput open(String argument) {
        Path path = Path.of(argument);
        if (!argument.equals(STANDARD_INPUT) && Files.isDirectory(path)) {
            String prefix = naming == Naming.RELATIVE ? "" : argument.endsWith("/") ? argument : argument + "/";
            return new BatchInput(argument, prefix, new FolderEntries(path, limits, this::unreadable));
        }
        String label = argument.equals(STANDARD_INPUT) ? "stdin" : argument;
        try {
            return ofFile(label, argument.equals(STANDARD_INPUT) ? copyOf(standardInput) : fileOrCopyOfPipe(path));
        } catch (IOException e) {
            Entry entry = unreadable(label, e);
            return new BatchInput(label, "", sink -> sink.accept(entry));
        }
    }

    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "There is no such file or folder.";
        }
        if (failure instanceof AccessDeniedException) {
            return "Permission is denied.";
        }
        boolean hasReason = failure instanceof FileSystemException ofFile && ofFile.getReason() != null;
        return (hasReason ? ((FileSystemException) failure).getReason() : failure.getMessage()) + ".";
    }

    private Path fileOrCopyOfPipe(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            return path;
        }
        try (InputStream pipe = Files.newInputStream(path)) {
            return copyOf(pipe);
        }
    }

    /** Copies a pipe to a temporary file, since a zip is read from its end. */
    private Path copyOf(InputStream pipe) throws IOException {
        Path copy = Files.createTempFile(tempFolder, "go-referee-", ".input");
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            pipe.transferTo(out);
        }
        return copy;
    }

    /** The file is kept open only during its turn, as a shell may have named thousands. */
    private BatchInput ofFile(String label, Path file) throws IOException {
        boolean isOneFile;
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            isOneFile = channel.size() <= limits.fileBytes()
                    && (FileLoader.isNamedAsGame(label) || new Archive(channel, limits).isPlainFile());
        }
        if (isOneFile) {
            String name =
                    naming == Naming.RELATIVE ? Path.of(label).getFileName().toString() : label;
            return new BatchInput(label, "", sink -> sink.accept(load(name, file)));
        }
        return new BatchInput(label, naming == Naming.WITH_PATH ? label + "/" : "", sink -> {
            try (SeekableByteChannel channel = Files.newByteChannel(file)) {
                new Archive(channel, limits).read(sink);
            }
        });
    }

    private Entry load(String name, Path file) {
        try {
            return new Entry.File(name, Modified.at(Files.getLastModifiedTime(file)), Files.readAllBytes(file));
        } catch (IOException e) {
            return unreadable(name, e);
        }
    }

    private Entry unreadable(String name, IOException failure) {
        anyUnreadable = true;
        return new Entry.Unreadable(name, reason(failure));
    }
}
