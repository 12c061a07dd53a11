package org.goreferee;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A request flows one way, and so do the imports. */
class ArchitectureTest {
    private static final String ROOT = "org.goreferee.";
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importUrl(Referee.class.getProtectionDomain().getCodeSource().getLocation());

    /** Each package, and exactly those of ours that it uses beside the API's own. They all stand above it. */
    private static final String EDGES = """
            board:
            diagnostic:
            rules: board
            encoding: diagnostic
            record: diagnostic rules encoding
            sgf.syntax: diagnostic encoding
            sgf.values: rules
            sgf.decoding: diagnostic encoding sgf.syntax sgf.values
            sgf: board diagnostic rules encoding record sgf.syntax sgf.values sgf.decoding
            formats: diagnostic rules encoding record sgf.syntax sgf.values sgf
            life.shape: board
            network: board life.shape
            life: board life.shape network
            life.playout: board life.shape
            life.fight: board life.shape
            life.dead: board life.shape life life.playout life.fight
            life.tactics: board life.shape
            life.teire: board life.shape life life.playout life.tactics
            score: board rules life.shape network life life.dead life.teire
            referee: diagnostic rules record sgf life score
            opponent: board rules life.shape network score
            archive:
            i18n:
            diagram: rules record score referee i18n
            rulebook: board rules score i18n diagram
            api.problem:
            api.request: api.problem
            api.reply: api.request
            api: api.problem api.request api.reply
            batch: archive api.problem api.request api.reply api
            gtp:
            cli: archive api.problem api.request api.reply api batch gtp
            http.head: api.problem api
            http.openapi: api.problem api.request api.reply batch
            http.jobs: api.problem api http.head
            http: api.problem api.request api.reply api batch http.head http.jobs
            life.reading: board life.shape life life.fight
            """;

    /** The callers of the library. Only these may know the framework. */
    private static final Set<String> CALLERS = Set.of("api", "archive", "batch", "cli", "gtp", "http");

    /** The classes of the API that call down into the library. Its other types are values, which all packages share. */
    private static final Set<String> WAYS_IN =
            Set.of("Referee", "GameFile", "FileScan", "Game", "GameState", "Replay", "Verdict", "Language");

    private static boolean isCaller(String name) {
        return CALLERS.contains(name.split("\\.")[0]);
    }

    private static Map<String, Set<String>> statedEdges() {
        Map<String, Set<String>> edges = new LinkedHashMap<>();
        for (String row : EDGES.split("\n(?! )")) {
            List<String> names = List.of(row.strip().split(":?\\s+|:"));
            edges.put(names.get(0), new TreeSet<>(names.subList(1, names.size())));
        }
        return edges;
    }

    private static String packageOf(JavaClass type) {
        return isApi(type) ? "" : type.getPackageName().substring(ROOT.length());
    }

    private static boolean isApi(JavaClass type) {
        return ROOT.equals(type.getPackageName() + ".");
    }

    private static Stream<JavaClass> usedBy(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream()
                .map(use -> use.getTargetClass().getBaseComponentType())
                .filter(used -> !used.isPrimitive());
    }

    @Test
    void theStatedEdgesAreTheRealOnes() {
        Map<String, Set<String>> real = new TreeMap<>();
        for (JavaClass type : SOURCE) {
            Set<String> known = real.computeIfAbsent(packageOf(type), name -> new TreeSet<>());
            usedBy(type)
                    .filter(used -> used.getName().startsWith(ROOT))
                    .map(ArchitectureTest::packageOf)
                    .forEach(known::add);
            known.remove(packageOf(type));
            known.remove("");
        }
        real.remove("");
        assertThat(real).isEqualTo(new TreeMap<>(statedEdges()));
    }

    @Test
    void importsPointOneWay() {
        Set<String> above = new HashSet<>();
        statedEdges().forEach((name, known) -> {
            assertThat(above.containsAll(known))
                    .as(name + " uses a package below it")
                    .isTrue();
            above.add(name);
        });
    }

    @Test
    void theLibraryNeedsNoFramework() {
        for (JavaClass type : SOURCE) {
            if (!isCaller(packageOf(type))) {
                assertThat(usedBy(type).map(JavaClass::getName))
                        .as(type.getName())
                        .allMatch(name -> name.matches("(org\\.goreferee|java|org\\.jspecify|org\\.apache)\\..*"));
            }
        }
    }

    @Test
    void theServiceAndTheCommandLineCallTheApiAndNothingBelowIt() {
        statedEdges().forEach((name, known) -> {
            if (isCaller(name)) {
                assertThat(known).as(name).allMatch(ArchitectureTest::isCaller);
            }
        });
    }

    @Test
    void theLibraryUsesTheValuesOfTheApiButNeverItsWaysIn() {
        for (JavaClass type : SOURCE) {
            if (!isApi(type) && !isCaller(packageOf(type))) {
                assertThat(usedBy(type).filter(ArchitectureTest::isApi).map(JavaClass::getSimpleName))
                        .as(type.getName())
                        .doesNotContainAnyElementsOf(WAYS_IN);
            }
        }
    }

    @Test
    void whatTheCommandLineSharesNeedsNoHttp() {
        for (JavaClass type : SOURCE) {
            if (!packageOf(type).startsWith("http")) {
                assertThat(usedBy(type).map(JavaClass::getName))
                        .as(type.getName())
                        .noneMatch(name ->
                                name.matches("(jakarta\\.ws|io\\.vertx|io\\.netty|org\\.jboss\\.resteasy)\\..*"));
            }
        }
    }

    @Test
    void noTypeNameStandsTwice() {
        assertThat(SOURCE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(SOURCE.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.isAnnotatedWith("org.jspecify.annotations.NullMarked"));
    }
}
