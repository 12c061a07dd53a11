package org.goreferee.http.head;

import java.util.List;
import java.util.regex.Pattern;
import org.goreferee.api.request.GameRoute;

/** What each path takes. Quarkus would answer OPTIONS with the methods of a whole class, and 405 without any. */
final class Methods {

    private static final Pattern READ_ONLY =
            Pattern.compile("/|/index\\.html|/page/[^/]+|/v1/(messages|variants|variants/[^/]+/rules)/?");

    private Methods() {}

    /** Empty for a path that is no route. */
    static List<String> allowedAt(String path) {
        if (GameRoute.at(path) != null) {
            return List.of("POST", "OPTIONS");
        }
        return READ_ONLY.matcher(path).matches() ? List.of("GET", "HEAD", "OPTIONS") : List.of();
    }
}
