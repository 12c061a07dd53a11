package org.goreferee.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.StringUtils;
import org.goreferee.Referee;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Suggestion.Level;
import org.goreferee.api.Games;
import org.goreferee.api.JsonSetup;
import org.goreferee.api.MemoryBudget;
import org.goreferee.api.Settings;
import org.goreferee.api.Spools;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.api.request.GameRequest;
import org.goreferee.api.request.GameRoute;
import org.goreferee.batch.BatchInput;
import org.goreferee.batch.BatchOptions;
import org.goreferee.batch.BatchOutput;
import org.goreferee.batch.BatchSummary;
import org.goreferee.batch.Batches;
import org.goreferee.cli.Inputs.Naming;
import org.goreferee.gtp.GtpSession;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the command that the arguments name, and gives its exit code. */
record Commands(Terminal terminal) {

    static final int SOUND = 0;
    static final int FAULTY = 1;
    static final int WRONG_CALL = 2;

    int run(String... arguments) {
        try {
            return run(Syntax.create().parseArgs(arguments));
        } catch (ParameterException mistake) {
            StringWriter suggestions = new StringWriter();
            UnmatchedArgumentException.printSuggestions(mistake, new PrintWriter(suggestions));
            terminal.tell(String.valueOf(mistake.getMessage()));
            suggestions.toString().lines().forEach(terminal::tell);
            terminal.tell("See " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        } catch (InvalidOption e) {
            terminal.tell(Flags.nameOf(StringUtils.substringBefore(e.option(), '.')) + ": " + e.advice());
        } catch (InvalidPathException e) {
            terminal.tell("This system cannot spell the name " + e.getInput() + ". On Linux, set LC_ALL=C.UTF-8.");
        } catch (ProblemException | IllegalArgumentException refusal) {
            terminal.tell(String.valueOf(refusal.getMessage()));
        } catch (IOException e) {
            tell(e);
        } catch (UncheckedIOException e) {
            tell(Objects.requireNonNull(e.getCause()));
        }
        return WRONG_CALL;
    }

    private int run(ParseResult parsed) throws IOException {
        ParseResult given = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        CommandLine command = given.commandSpec().commandLine();
        if (parsed.isUsageHelpRequested() || given.isUsageHelpRequested()) {
            terminal.write(command.getUsageMessage(Ansi.OFF).getBytes(StandardCharsets.UTF_8));
            terminal.flush();
            return SOUND;
        }
        if (!parsed.hasSubcommand()) {
            throw new ParameterException(command, "Name a command: validate, score, clean or gtp.");
        }
        Settings settings = Settings.of(new SmallRyeConfigBuilder()
                .addDefaultInterceptors()
                .withProfile("prod")
                .addDefaultSources()
                .build());
        ExecutorService workers = Executors.newFixedThreadPool(settings.work().threads());
        try {
            Referee referee = settings.referee()
                    .helpers(workers, settings.work().threads() - 1)
                    .build();
            referee.localeWarnings().forEach(terminal::tell);
            GameRoute<?> route = Syntax.BATCHES.get(command.getCommandName());
            if (route != null) {
                return runBatch(route, given, settings, referee, workers);
            }
            new GtpSession(
                            referee,
                            given.matchedOptionValue("--variant", null),
                            given.matchedOptionValue("--level", Level.STRONG),
                            given.hasMatchedOption("--estimate"))
                    .serve(terminal.in(), terminal);
            return SOUND;
        } finally {
            workers.shutdownNow();
        }
    }

    private <R extends GameRequest> int runBatch(
            GameRoute<R> route, ParseResult given, Settings settings, Referee referee, Executor workers)
            throws IOException {
        Games games = new Games(referee, () -> Json.MAPPER, null);
        Batches batches = new Batches(games, new Spools(settings.spool()), new MemoryBudget(settings.work()), settings);
        BatchOptions options = batches.options(route, Flags.request(route, given), null);
        List<String> paths = given.commandSpec().positionalParameters().get(0).stringValues();
        String out = given.matchedOptionValue("--out", null);
        boolean isJson = given.hasMatchedOption("--json");
        boolean isVerbose = given.hasMatchedOption("--verbose");

        Naming naming =
                out != null ? Naming.RELATIVE : isJson && paths.size() == 1 ? Naming.AS_IN_ARCHIVE : Naming.WITH_PATH;
        Inputs inputs = new Inputs(batches.limits(), settings.spool().folder(), terminal.in(), naming);
        List<BatchInput> opened = paths.stream().map(inputs::open).toList();
        BatchOutput output = new BatchOutput(
                terminal.withProgress(isJson ? batches::writeJson : new TextLines(isVerbose)), terminal);
        // A mistyped path should not leave a folder behind.
        BatchSummary summary = out == null || inputs.wasAnyUnreadable()
                ? batches.judge(options, opened, workers, output)
                : batches.clean(
                        options,
                        opened.get(0),
                        workers,
                        FolderDestination.create(Path.of(out), Path.of(paths.get(0))),
                        List.of(output));
        terminal.flush();
        if (!isJson) {
            TextSummary.of(summary, out == null ? null : Path.of(out), isVerbose)
                    .forEach(terminal::tell);
        }
        return inputs.wasAnyUnreadable() ? WRONG_CALL : isSound(summary) ? SOUND : FAULTY;
    }

    private static boolean isSound(BatchSummary summary) {
        Long valid = summary.valid();
        return summary.complete()
                && summary.failed() == 0
                && (valid == null ? summary.illegal() == 0 : valid == summary.files());
    }

    /** That the reader has had enough, as {@code head} does, is no news. */
    private void tell(IOException failure) {
        if (failure instanceof FileSystemException ofFile) {
            terminal.tell(ofFile.getFile() + ": " + Inputs.reason(failure));
        } else if (!String.valueOf(failure.getMessage()).contains("Broken pipe")) {
            terminal.tell(Inputs.reason(failure));
        }
    }

    /** Java makes the mapper only when this class is first used. */
    private static final class Json {
        static final ObjectMapper MAPPER = JsonSetup.mapper();
    }
}
