package org.goreferee.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.Arrays;

/** Serves, or with a command runs that. A command starts no framework and opens no port. */
@QuarkusMain
public final class Main {

    private Main() {}

    public static void main(String... arguments) {
        if (Arrays.stream(arguments).allMatch(argument -> argument.startsWith("-D"))) {
            // HeadFilter checks the URL instead, and says what is wrong with it.
            System.setProperty("vertx.disableURIValidation", "true");
            Quarkus.run(arguments);
            return;
        }
        // Quarkus's log manager holds every message back until Quarkus has started. The JDK's prints to standard error.
        System.clearProperty("java.util.logging.manager");
        System.setProperty("org.jboss.logging.provider", "jdk");
        System.exit(new Commands(Terminal.ofProcess()).run(arguments));
    }
}
