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
            record: diagnostic rules
            encoding: diagnostic
            sgf.syntax: diagnostic encoding
            sgf.decoding: diagnostic encoding sgf.syntax
            sgf.values: rules
            sgf: board diagnostic rules record encoding sgf.syntax sgf.decoding sgf.values
            formats: diagnostic rules record encoding sgf.syntax sgf.values sgf
            life.shape: board
            life: board life.shape
            life.playout: board life.shape
            life.dead: board life.shape life life.playout
            life.tactics: board life.shape
            life.teire: board life.shape life life.playout life.tactics
            score: board rules life.shape life life.dead life.teire
            referee: diagnostic rules record encoding sgf formats score
            opponent: board rules life.shape life life.playout score
            archive: record encoding sgf.syntax formats
            i18n:
            diagram: rules record referee i18n
            rulebook: board rules score i18n diagram
            api.problem: referee
            api.request: rules record encoding sgf.values score referee opponent api.problem
            api.reply: diagnostic rules record sgf life score referee opponent i18n diagram rulebook api.request
            api: diagnostic record sgf life score referee i18n diagram api.problem api.request api.reply
            batch: record sgf archive i18n api.problem api.request api.reply api
            cli: archive api.problem api.request api.reply api batch
            http.head: encoding referee api.problem api.request
            http.openapi: api.request api batch
            http.problem: api.problem
            http.internal: referee api.problem api http.head http.problem
            http.limits: referee api.problem api.request api http.head http.internal
            http: encoding referee i18n rulebook api.problem api.request api.reply api batch http.head
                http.problem http.internal http.limits
            """;

    /** Only these may know the framework. All others are plain Java, but for the libraries below. */
    private static final Set<String> ON_QUARKUS = Set.of("api", "batch", "cli", "http");

    private static final Map<String, String> LIBRARIES = Map.of(
            "encoding",
            "org.apache.tika",
            "sgf.decoding",
            "org.apache",
            "archive",
            "org.apache.commons",
            "i18n",
            "org.apache.commons");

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
    void theCoreIsPlainJava() {
        for (JavaClass type : SOURCE) {
            if (!ON_QUARKUS.contains(packageOf(type).split("\\.")[0])) {
                List<String> allowed =
                        List.of(ROOT, "java.", "org.jspecify.", LIBRARIES.getOrDefault(packageOf(type), ROOT));
                assertThat(usedBy(type).map(JavaClass::getName))
                        .as(type.getName())
                        .allMatch(name -> allowed.stream().anyMatch(name::startsWith));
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
