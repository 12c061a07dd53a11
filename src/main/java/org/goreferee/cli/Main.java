package org.goreferee.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import jakarta.inject.Inject;
import java.util.Arrays;

/** Serves, or with a command runs that and opens no port. */
@QuarkusMain
public final class Main {

    private Main() {}

    public static void main(String... arguments) {
        if (Arrays.stream(arguments).allMatch(argument -> argument.startsWith("-D"))) {
            Quarkus.run(arguments);
            return;
        }
        // Help and mistakes are answered at once, without starting anything.
        if (Syntax.parse(arguments, Terminal.ofProcess()) instanceof Call.Answered answered) {
            System.exit(answered.exitCode().number());
        }
        System.setProperty("quarkus.http.host-enabled", "false");
        System.setProperty("quarkus.shutdown.delay", "0s");
        System.setProperty("quarkus.log.console.stderr", "true");
        System.setProperty("quarkus.log.console.level", "WARN");
        Quarkus.run(Application.class, arguments);
    }

    /** Runs a command once the beans that it shares with the routes are there. */
    public static final class Application implements QuarkusApplication {
        private final Commands commands;

        @Inject
        Application(Commands commands) {
            this.commands = commands;
        }

        @Override
        public int run(String... arguments) {
            return commands.run(arguments, Terminal.ofProcess()).number();
        }
    }
}
