package org.goreferee.http;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.Utf16SpecialistEncodingDetector;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Variant;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.reply.CountReply;
import org.goreferee.api.request.MoveListFields;
import org.goreferee.api.request.RuleFields;
import org.goreferee.batch.BatchCleanLine;
import org.goreferee.batch.BatchSummary;
import org.junit.jupiter.api.Test;

/**
 * Reads what GraalVM would be told to keep, from a sources-only build: {@code ./mvnw -Dnative-sources verify}. Whatever
 * is missing there works on the JVM and fails in the binary.
 */
class NativeSourcesCheck {
    private static final Path SOURCES = Path.of("target/native-check/native-sources");

    @Test
    void everyJsonTypeCanBeReflectedOn() throws IOException, ClassNotFoundException {
        Map<String, JsonNode> registered = new HashMap<>();
        config("reflect-config.json")
                .forEach(entry -> registered.put(entry.get("name").asText(), entry));
        Set<Class<?>> types = jsonTypes();
        assertThat(types)
                .contains(
                        // The command line makes its flags from this record's accessors and their annotations.
                        RuleFields.class,
                        MoveListFields.SetupStones.class,
                        BatchCleanLine.class,
                        Problem.FieldError.class,
                        BatchSummary.class,
                        CountReply.TallyReply.class,
                        Variant.class);
        assertThat(types).allSatisfy(type -> {
            assertThat(registered).containsKey(type.getName());
            if (type.isRecord()) {
                JsonNode entry = registered.get(type.getName());
                assertThat(entry.path("allDeclaredMethods").asBoolean())
                        .as("methods of %s", type)
                        .isTrue();
                assertThat(entry.path("allDeclaredConstructors").asBoolean())
                        .as("constructors of %s", type)
                        .isTrue();
            }
        });
    }

    /** The methods that a path allows are read from the resources' annotations. */
    @Test
    void everyRouteCanBeReflectedOn() throws IOException {
        List<String> resources = new ClassFileImporter()
                .importPath("target/native-check/classes").stream()
                        .filter(type -> type.isAnnotatedWith(jakarta.ws.rs.Path.class))
                        .map(JavaClass::getName)
                        .toList();
        List<String> withMethods = config("reflect-config.json")
                .valueStream()
                .filter(entry -> entry.path("allDeclaredMethods").asBoolean())
                .map(entry -> entry.get("name").asText())
                .toList();
        assertThat(resources).isNotEmpty().isSubsetOf(withMethods);
    }

    @Test
    void aBrokenUrlIsLeftToOurOwnCheck() throws IOException {
        assertThat(Files.readString(SOURCES.resolve("native-image.args")))
                .contains("-Dvertx.disableURIValidation=true");
    }

    @Test
    void everyResourceIsInTheImage() throws IOException {
        Path root = Path.of("src/main/resources");
        // Quarkus reads the settings and the contract while it builds.
        List<String> resources = filesUnder(root).stream()
                .filter(name -> !name.equals("application.properties") && !name.equals("META-INF/openapi.yaml"))
                .toList();
        assertThat(resources).contains("locales/pl.properties", "META-INF/resources/index.html");
        assertThat(resources).allMatch(includedResources());
    }

    @Test
    void theModelsOfTheCharsetDetectorAreInTheImage() throws IOException {
        assertThat(List.of(
                        MojibusterEncodingDetector.DEFAULT_MODEL_RESOURCE,
                        Utf16SpecialistEncodingDetector.DEFAULT_MODEL_RESOURCE))
                .map(name -> name.substring(1))
                .allMatch(includedResources());
    }

    @Test
    void theBinaryNeedsNoNewerProcessor() throws IOException {
        assertThat(Files.readString(SOURCES.resolve("native-image.args"))).contains("-march=compatibility");
    }

    /** Picocli reads annotated commands and its standard help options by reflection that nothing registers. */
    @Test
    void theCommandLineNeedsNoReflection() {
        JavaClasses commands = new ClassFileImporter().importPath("target/native-check/classes/org/goreferee/cli");
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("picocli..").and(JavaClass.Predicates.ANNOTATIONS))
                .orShould()
                .callMethodWhere(target(name("mixinStandardHelpOptions")))
                .check(commands);
    }

    @Test
    void legacyCharsetsAreInTheImage() throws IOException {
        assertThat(Files.readString(SOURCES.resolve("native-image.args"))).contains("-H:+AddAllCharsets");
    }

    private static Predicate<String> includedResources() throws IOException {
        return config("resource-config.json")
                .at("/resources/includes")
                .valueStream()
                .map(entry -> Pattern.compile(entry.get("pattern").asText()).asMatchPredicate())
                .reduce(name -> false, Predicate::or);
    }

    /** The records that the contract publishes, and all of ours that they hold. */
    private static Set<Class<?>> jsonTypes() throws IOException, ClassNotFoundException {
        Deque<Type> open = new ArrayDeque<>();
        for (String file : filesUnder(Path.of("target/native-check/classes"))) {
            if (file.endsWith(".class")) {
                Class<?> type = Class.forName(
                        file.replaceAll("\\.class$", "").replace('/', '.'), false, Api.class.getClassLoader());
                if (type.isRecord()
                        && (type.isAnnotationPresent(Schema.class)
                                || type.isAnnotationPresent(RegisterForReflection.class))) {
                    open.add(type);
                }
            }
        }
        Set<Class<?>> found = new HashSet<>();
        while (!open.isEmpty()) {
            Type next = open.remove();
            if (next instanceof ParameterizedType generic) {
                open.addAll(List.of(generic.getActualTypeArguments()));
            } else if (next instanceof Class<?> type
                    && type.getName().startsWith("org.goreferee.")
                    && found.add(type)
                    && type.isRecord()) {
                Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getGenericType)
                        .forEach(open::add);
            }
        }
        return found;
    }

    private static List<String> filesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    private static JsonNode config(String name) throws IOException {
        String runner = filesUnder(SOURCES).stream()
                .filter(file -> file.endsWith("-runner.jar"))
                .findFirst()
                .orElseThrow();
        try (ZipFile jar = new ZipFile(SOURCES.resolve(runner).toFile())) {
            return Api.parse(jar.getInputStream(jar.getEntry("META-INF/native-image/" + name))
                    .readAllBytes());
        }
    }
}
