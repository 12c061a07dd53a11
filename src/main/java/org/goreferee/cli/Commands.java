package org.goreferee.cli;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.api.Spools;
import org.goreferee.api.WorkConfig;
import org.goreferee.api.problem.Problem;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.batch.BatchInput;
import org.goreferee.batch.BatchOptions;
import org.goreferee.batch.BatchOutput;
import org.goreferee.batch.BatchSummary;
import org.goreferee.batch.Batches;
import org.goreferee.batch.LineFormat;
import org.goreferee.cli.Inputs.Naming;

/** Runs a command as a batch, and makes an exit code of its summary. */
@Singleton
final class Commands {

    private final Batches batches;
    private final Path tempFolder;
    private final int threads;

    Commands(Batches batches, Spools spools, WorkConfig work) {
        this.batches = batches;
        tempFolder = spools.folder();
        threads = work.threadCount();
    }

    ExitCode run(String[] arguments, Terminal terminal) {
        Call call = Syntax.parse(arguments, terminal);
        if (call instanceof Call.Answered answered) {
            return answered.exitCode();
        }
        try {
            return run((Call.Command) call, terminal);
        } catch (ProblemException | InvalidOption e) {
            tell(ProblemException.of(e).problem(), terminal);
        } catch (InvalidPathException e) {
            terminal.tell("This system cannot spell the name " + e.getInput() + ". On Linux, set LC_ALL=C.UTF-8.");
        } catch (IOException e) {
            tell(e, terminal);
        } catch (UncheckedIOException e) {
            tell(Objects.requireNonNull(e.getCause()), terminal);
        }
        return ExitCode.WRONG_CALL;
    }

    private ExitCode run(Call.Command command, Terminal terminal) throws IOException {
        BatchOptions options = batches.options(command.route(), command.options(), null);
        Inputs inputs = new Inputs(batches.limits(), tempFolder, terminal, naming(command));
        List<BatchInput> opened = command.paths().stream().map(inputs::open).toList();
        LineFormat format = command.json() ? batches::writeJson : new TextLines(command.verbose());
        ExecutorService workers = Executors.newFixedThreadPool(threads);
        BatchSummary summary;
        try (ProgressLine progress = new ProgressLine(terminal)) {
            BatchOutput output = new BatchOutput(progress.counting(format), terminal.out());
            Path out = command.out();
            // A mistyped path should not leave a folder behind.
            if (out == null || inputs.wasAnyUnreadable()) {
                summary = batches.judge(options, opened, workers, output);
            } else {
                FolderDestination folder =
                        FolderDestination.create(out, Path.of(command.paths().get(0)));
                summary = batches.clean(options, opened.get(0), workers, folder, List.of(output));
            }
            output.stream().flush();
        } finally {
            workers.shutdownNow();
        }
        if (!command.json()) {
            TextSummary.of(summary, command).forEach(terminal::tell);
        }
        return inputs.wasAnyUnreadable() ? ExitCode.WRONG_CALL : isSound(summary) ? ExitCode.SOUND : ExitCode.FAULTY;
    }

    private static Naming naming(Call.Command command) {
        if (command.out() != null) {
            return Naming.RELATIVE;
        }
        return command.json() && command.paths().size() == 1 ? Naming.AS_IN_ARCHIVE : Naming.WITH_PATH;
    }

    private static boolean isSound(BatchSummary summary) {
        Long valid = summary.valid();
        return summary.complete()
                && summary.failed() == 0
                && (valid == null ? summary.illegal() == 0 : valid == summary.files());
    }

    private static void tell(Problem problem, Terminal terminal) {
        if (problem.errors().isEmpty()) {
            terminal.tell(problem.detail());
        }
        for (Problem.FieldError error : problem.errors()) {
            String[] steps = error.pointer().split("/", -1);
            terminal.tell((steps.length > 1 ? Flags.nameOf(steps[1]) + ": " : "") + error.message());
        }
    }

    private static void tell(IOException failure, Terminal terminal) {
        if (failure instanceof FileSystemException ofFile) {
            terminal.tell(ofFile.getFile() + ": " + Inputs.reason(failure));
        } else if (!String.valueOf(failure.getMessage()).contains("Broken pipe")) {
            terminal.tell(Inputs.reason(failure));
        }
    }
}
