package org.goreferee.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.goreferee.api.request.GameRoute;
import org.jspecify.annotations.Nullable;

/** What the arguments ask for. */
sealed interface Call {

    /** Help, the version or a mistake, which has been printed. */
    record Answered(ExitCode exitCode) implements Call {}

    /**
     * A batch to run.
     *
     * @param options the flags, as the route would get them in its query
     * @param out the folder for {@code clean}
     */
    record Command(
            GameRoute<?> route,
            List<String> paths,
            Map<String, List<String>> options,
            @Nullable Path out,
            boolean json,
            boolean verbose)
            implements Call {}
}
