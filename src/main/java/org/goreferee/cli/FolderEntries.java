package org.goreferee.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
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
import org.goreferee.archive.Modified;

/**
 * The files under a folder, in the order of their names, as if it were an archive.
 *
 * @param onFailure makes the entry for a path that cannot be read
 */
record FolderEntries(Path root, ArchiveLimits limits, BiFunction<String, IOException, Entry> onFailure)
        implements EntrySource {

    /** A path that waits for its turn, with the name of the folder that holds it. */
    private record Waiting(String folderName, Path path) {}

    @Override
    public void read(EntrySink sink) throws IOException {
        try (FileLoader loader = new FileLoader(limits, sink)) {
            walk(loader, sink);
        }
    }

    private void walk(FileLoader loader, EntrySink sink) throws IOException {
        Deque<Waiting> waiting = new ArrayDeque<>();
        list(root, "", waiting, sink);
        while (!waiting.isEmpty()) {
            Waiting next = waiting.pop();
            Path path = next.path();
            String name = (next.folderName().isEmpty() ? "" : next.folderName() + "/") + nameOf(path, loader);
            if (Files.isRegularFile(path)) {
                sink.accept(load(path, name, loader));
            } else if (isOrdinaryFolder(path)) {
                list(path, name, waiting, sink);
            } else {
                sink.accept(new Entry.Skipped(name, false));
            }
        }
    }

    /** A link may lead in a circle, and a hidden folder such as .git holds nobody's games. */
    private static boolean isOrdinaryFolder(Path path) {
        return Files.isDirectory(path)
                && !Files.isSymbolicLink(path)
                && !path.getFileName().toString().startsWith(".");
    }

    private void list(Path folder, String name, Deque<Waiting> waiting, EntrySink sink) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            children.sorted(Comparator.reverseOrder()).forEach(child -> waiting.push(new Waiting(name, child)));
        } catch (IOException e) {
            sink.accept(onFailure.apply(name, e));
        } catch (UncheckedIOException e) {
            sink.accept(onFailure.apply(name, e.getCause()));
        }
    }

    private Entry load(Path file, String name, FileLoader loader) throws IOException {
        BasicFileAttributes attributes;
        InputStream content;
        try {
            attributes = Files.readAttributes(file, BasicFileAttributes.class);
            content = Files.newInputStream(file);
        } catch (IOException e) {
            return onFailure.apply(name, e);
        }
        try (content) {
            return loader.load(name, Modified.at(attributes.lastModifiedTime()), attributes.size(), content);
        } catch (DamagedArchiveException e) {
            return onFailure.apply(name, e);
        }
    }

    /** Java garbles a name that is not in the charset of the locale. The path's URI still spells the name's bytes. */
    private static String nameOf(Path path, FileLoader loader) {
        String name = path.getFileName().toString();
        if (!name.contains("\uFFFD")) {
            return name;
        }
        String[] steps = path.toUri().toASCIIString().replace("+", "%2B").split("/", 0);
        String bytes = URLDecoder.decode(steps[steps.length - 1], StandardCharsets.ISO_8859_1);
        return loader.decodeName(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }
}
