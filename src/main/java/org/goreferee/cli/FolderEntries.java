package org.goreferee.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.goreferee.archive.ArchiveLimits;
import org.goreferee.archive.DamagedArchiveException;
import org.goreferee.archive.Entry;
import org.goreferee.archive.EntrySink;
import org.goreferee.archive.EntrySource;
import org.goreferee.archive.FileLoader;

/**
 * The files under a folder, in the order of their names, as if it were an archive.
 *
 * @param onFailure makes the entry for a path that cannot be read
 */
record FolderEntries(Path root, ArchiveLimits limits, BiFunction<String, IOException, Entry> onFailure)
        implements EntrySource {

    @Override
    public void read(EntrySink sink) throws IOException {
        FileLoader loader = new FileLoader(limits, sink);
        Deque<Path> pending = new ArrayDeque<>();
        list(root, pending, sink);
        while (!pending.isEmpty()) {
            Path path = pending.pop();
            if (Files.isRegularFile(path)) {
                sink.accept(load(path, loader));
            } else if (isOrdinaryFolder(path)) {
                list(path, pending, sink);
            } else {
                sink.accept(new Entry.Skipped(nameOf(path), false));
            }
        }
    }

    /** A link may lead in a circle, and a hidden folder such as .git holds nobody's games. */
    private static boolean isOrdinaryFolder(Path path) {
        return Files.isDirectory(path)
                && !Files.isSymbolicLink(path)
                && !path.getFileName().toString().startsWith(".");
    }

    private void list(Path folder, Deque<Path> pending, EntrySink sink) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            children.sorted(Comparator.reverseOrder()).forEach(pending::push);
        } catch (IOException e) {
            sink.accept(onFailure.apply(nameOf(folder), e));
        } catch (UncheckedIOException e) {
            sink.accept(onFailure.apply(nameOf(folder), e.getCause()));
        }
    }

    private Entry load(Path file, FileLoader loader) throws IOException {
        String name = nameOf(file);
        BasicFileAttributes attributes;
        InputStream content;
        try {
            attributes = Files.readAttributes(file, BasicFileAttributes.class);
            content = Files.newInputStream(file);
        } catch (IOException e) {
            return onFailure.apply(name, e);
        }
        try (content) {
            return loader.load(name, attributes.lastModifiedTime().toInstant(), attributes.size(), content);
        } catch (DamagedArchiveException e) {
            return onFailure.apply(name, e);
        }
    }

    private String nameOf(Path path) {
        return root.relativize(path).toString().replace(root.getFileSystem().getSeparator(), "/");
    }
}
