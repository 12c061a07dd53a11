package org.goreferee;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A request flows one way, and so do the imports. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.goreferee");

    /** What each package may know beside itself and the JDK. Only {@code http} may know everything. */
    private static final Map<String, String> KNOWS = Map.ofEntries(
            Map.entry("board", ""),
            Map.entry("diagnostic", ""),
            Map.entry("encoding", "diagnostic org.apache.tika"),
            Map.entry("rules", "board diagnostic"),
            Map.entry("life", "board rules"),
            Map.entry("score", "board rules life"),
            Map.entry("sgf", "encoding board diagnostic rules org.apache.commons.text org.apache.james.mime4j"),
            Map.entry("i18n", "rules org.apache.commons.io"),
            Map.entry("diagram", "board rules sgf referee i18n"),
            Map.entry("referee", "encoding board diagnostic rules life score sgf"),
            Map.entry("archive", "encoding diagnostic sgf org.apache.commons"),
            Map.entry(
                    "batch",
                    "diagnostic record sgf i18n archive api org.apache.commons.io jakarta.inject io.quarkus.runtime com.fasterxml.jackson org.eclipse.microprofile.openapi"),
            Map.entry(
                    "cli",
                    "diagnostic naming referee archive api batch picocli. jakarta.inject io.quarkus.runtime org.eclipse.microprofile.openapi"),
            Map.entry("rulebook", "board rules score i18n diagram io.quarkus.qute"));

    static Set<String> packages() {
        return new TreeSet<>(KNOWS.keySet());
    }

    @ParameterizedTest
    @MethodSource("packages")
    void importsPointOneWay(String name) {
        String[] allowed = Arrays.stream((name + " org.jspecify java. " + KNOWS.get(name)).split(" "))
                .map(known ->
                        known.contains(".") ? known.replaceAll("\\.$", "") + ".." : "org.goreferee." + known + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("org.goreferee." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(SOURCE);
    }

    @Test
    void everyPackageHasItsPlaceAndIsNullMarked() {
        assertThat(SOURCE.stream().map(type -> type.getPackage()).distinct()).allSatisfy(found -> {
            assertThat(found.getName().split("\\.")[2])
                    .isIn(Stream.concat(KNOWS.keySet().stream(), Stream.of("http", "api"))
                            .toList());
            assertThat(found.isAnnotatedWith("org.jspecify.annotations.NullMarked"))
                    .as(found.getName())
                    .isTrue();
        });
    }
}
