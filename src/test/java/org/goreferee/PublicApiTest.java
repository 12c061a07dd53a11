package org.goreferee;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The package {@code org.goreferee} is all that a user of the library needs to know. */
class PublicApiTest {
    private static final URL CLASSES =
            Referee.class.getProtectionDomain().getCodeSource().getLocation();
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

    @Test
    void nothingInternalShowsInAPublicSignature() {
        List<JavaClass> api = new ClassFileImporter()
                .importUrl(CLASSES).stream()
                        .filter(type -> type.getPackageName().equals("org.goreferee")
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .toList();
        assertThat(api).extracting(JavaClass::getSimpleName).contains("Referee", "Builder");
        for (JavaClass type : api) {
            assertThat(typesShownBy(type)
                            .flatMap(shown -> shown.getAllInvolvedRawTypes().stream())
                            .map(JavaClass::getBaseComponentType))
                    .as(type.getName())
                    .allMatch(shown ->
                            shown.isPrimitive() || shown.getPackageName().startsWith("java.") || api.contains(shown));
        }
    }

    private static Stream<JavaType> typesShownBy(JavaClass type) {
        List<JavaType> shown = new ArrayList<>(type.getInterfaces());
        type.getSuperclass().ifPresent(shown::add);
        type.getFields().stream()
                .filter(field -> field.getModifiers().contains(JavaModifier.PUBLIC))
                .forEach(field -> shown.add(field.getType()));
        type.getCodeUnits().stream()
                .filter(code -> code.getModifiers().contains(JavaModifier.PUBLIC))
                .forEach(code -> {
                    shown.add(code.getReturnType());
                    shown.addAll(code.getParameterTypes());
                    shown.addAll(code.getExceptionTypes());
                });
        return shown.stream();
    }

    /** Each block of Java becomes the body of a method, and is run on the page's sample game. */
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/library.md"})
    void theCodeInTheDocsCompilesAndRuns(String page, @TempDir Path folder) throws Exception {
        List<String> blocks = JAVA_BLOCK
                .matcher(Files.readString(Path.of(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).isNotEmpty();
        Files.copy(Path.of("src/main/resources/META-INF/resources/page/finished-game.sgf"), folder.resolve("game.sgf"));
        String body =
                blocks.stream().collect(Collectors.joining("}{", "{", "}")).replace("Path.of(", "folder.resolve(");
        Path source = Files.writeString(folder.resolve("Docs.java"), """
                import java.nio.file.*; import java.util.*; import org.goreferee.*;
                public class Docs { public static void run(Path folder) throws Exception { %s } }
                """.formatted(body));
        String classPath = Path.of(CLASSES.toURI())
                + File.pathSeparator
                + Path.of(Nullable.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-encoding", "UTF-8", "-proc:none", "-cp", classPath, source.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Referee.class.getClassLoader())) {
            loader.loadClass("Docs").getMethod("run", Path.class).invoke(null, folder);
        }
    }
}
