package org.goreferee.http.head;

import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The methods that a path takes, as the resources' annotations give them. Quarkus would answer OPTIONS with the methods
 * of a whole class, and send a 405 without any. In the native image this needs each resource to be registered for
 * reflection.
 */
@Singleton
final class Methods {

    private static final List<String> READING = List.of("GET", "HEAD", "OPTIONS");
    private static final List<String> POSTING = List.of("POST", "OPTIONS");

    private record Route(Pattern path, List<String> methods) {}

    private final List<Route> routes = new ArrayList<>(List.of(new Route(PageTags.FILES, READING)));

    Methods(BeanManager beans) {
        beans.getBeans(Object.class).stream()
                .map(bean -> bean.getBeanClass())
                .filter(type -> type.isAnnotationPresent(Path.class))
                .flatMap(resource -> Stream.of(resource.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(GET.class) || method.isAnnotationPresent(POST.class))
                .forEach(method -> routes.add(route(method)));
    }

    /** Empty for a path that is no route. */
    List<String> allowedAt(String path) {
        return routes.stream()
                .filter(route -> route.path().matcher(path).matches())
                .flatMap(route -> route.methods().stream())
                .distinct()
                .toList();
    }

    private static Route route(Method method) {
        String template = pathOf(method.getDeclaringClass()) + pathOf(method);
        Pattern path = Pattern.compile(template.replaceAll("\\{\\w+}", "[^/]+") + "/?");
        return new Route(path, method.isAnnotationPresent(GET.class) ? READING : POSTING);
    }

    private static String pathOf(AnnotatedElement element) {
        Path path = element.getAnnotation(Path.class);
        return path == null ? "" : path.value();
    }
}
