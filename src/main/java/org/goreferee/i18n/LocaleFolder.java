package org.goreferee.i18n;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The translators' folder: one file a locale, named by its language tag. */
final class LocaleFolder {
    private static final String EXTENSION = ".properties";

    private LocaleFolder() {}

    /** The folder's files by canonical tag. */
    static Map<String, LocaleFile> read(Path folder) {
        Map<String, LocaleFile> files = new TreeMap<>();
        for (Path path : list(folder)) {
            String tag = tagOf(path);
            LocaleFile earlier = files.put(tag, LocaleFile.fromPath(path));
            if (earlier != null) {
                throw new BrokenLocaleException(
                        path.toString(), earlier.name() + " is also for " + tag + "; keep one of the two");
            }
        }
        return files;
    }

    private static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BrokenLocaleException(folder.toString(), "the folder of locale files does not exist");
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(LocaleFolder::isLocaleFile).sorted().toList();
        } catch (IOException e) {
            throw new BrokenLocaleException(folder.toString(), "the folder cannot be read (" + e + ")");
        }
    }

    /** Editors, macOS and Kubernetes volumes leave hidden files beside the real ones. */
    private static boolean isLocaleFile(Path path) {
        String name = path.getFileName().toString();
        return !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    private static String tagOf(Path path) {
        String name = path.getFileName().toString();
        String tag = name.substring(0, name.length() - EXTENSION.length());
        if (!LanguageTags.isTag(tag)) {
            throw new BrokenLocaleException(
                    path.toString(), "name the file by its language tag, such as it.properties or pt-BR.properties");
        }
        return LanguageTags.canonical(tag);
    }
}
