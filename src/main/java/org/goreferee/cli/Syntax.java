package org.goreferee.cli;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.goreferee.Suggestion.Level;
import org.goreferee.Variant;
import org.goreferee.api.request.GameRoute;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The commands, their arguments and their help. They are declared in code, so picocli needs no reflection. */
final class Syntax {

    /** The commands that run a batch, with the route that each shares its options and its NDJSON with. */
    static final Map<String, GameRoute<?>> BATCHES = Map.of(
            "validate", GameRoute.BATCH_VALIDATE, "score", GameRoute.BATCH_SCORE, "clean", GameRoute.BATCH_CLEAN);

    private static final String PROGRAM = "go-referee";
    private static final int HELP_COLUMNS = 100;

    private Syntax() {}

    static CommandLine create() {
        CommandSpec program = described(
                PROGRAM,
                "Referees Go. With no arguments it serves HTTP; a command works on local files and opens no port.",
                "validate games/",
                "score games.zip",
                "clean games.zip --out cleaned",
                "validate --help");
        CommandSpec validate = batch(
                "validate",
                "Checks every game and variation, and prints file:line:column: severity: message.",
                "validate game.sgf games/ old.tar.gz",
                "validate --strict --ignore nonstandard-value games/",
                "validate --json - < games.zip > report.ndjson");
        CommandSpec score = batch(
                "score",
                "Counts every game, and prints a line a game with its result.",
                "score game.sgf",
                "score --default-variant chinese --default-komi 7.5 games.zip",
                "score --until-move 120 --include estimate,groups game.sgf");
        CommandSpec clean = batch(
                "clean",
                "Copies files into a new folder: sound ones as they are, faulty ones repaired, other formats as SGF.",
                "clean games.zip --out cleaned",
                "clean --drop-duplicates --add-results games/ --out cleaned",
                "clean --charset GBK --ignore nonstandard-value games/ --out cleaned");
        clean.addOption(OptionSpec.builder("-o", "--out")
                .type(String.class)
                .required(true)
                .paramLabel("DIR")
                .description("The folder to write, which must be new or empty.")
                .build());
        for (CommandSpec command : List.of(validate, score, clean, gtp())) {
            program.addSubcommand(command.name(), command);
        }
        return new CommandLine(program)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(HELP_COLUMNS)
                .setUsageHelpLongOptionsMaxWidth(26);
    }

    private static CommandSpec gtp() {
        return described(
                        "gtp",
                        "Referees a game over the Go Text Protocol, on standard input and output.",
                        "gtp --variant chinese")
                .addOption(Flags.choice(
                        "--variant", Variant.values(), "The rule set. Default: japanese, or that of a loaded file."))
                .addOption(Flags.choice("--level", Level.values(), "How well genmove plays. Default: strong."))
                .addOption(OptionSpec.builder("--estimate")
                        .description("Where the winner is in doubt, final_score gives an estimate instead of failing.")
                        .build());
    }

    private static CommandSpec batch(String name, String description, String... examples) {
        GameRoute<?> route = Objects.requireNonNull(BATCHES.get(name));
        boolean takesOnePath = route == GameRoute.BATCH_CLEAN;
        CommandSpec command = described(name, description, examples);
        command.addPositional(PositionalParamSpec.builder()
                .type(takesOnePath ? String.class : String[].class)
                .index(takesOnePath ? "0" : "0..*")
                .arity(takesOnePath ? "1" : "1..*")
                .required(true)
                .paramLabel("PATH")
                .description("A game file, a folder, a zip or tar, NDJSON of requests, or - for standard input.")
                .build());
        command.addOption(OptionSpec.builder("--json")
                .description("Print the NDJSON of " + route.path() + " instead of text.")
                .build());
        command.addOption(OptionSpec.builder("-v", "--verbose")
                .description("Print more: notes of severity info, and the warnings of scored or repaired files.")
                .build());
        Flags.of(route).forEach(command::addOption);
        command.usageMessage()
                .exitCodeListHeading("%nExit codes:%n")
                .exitCodeList(UsageMessageSpec.keyValuesMap(
                        Commands.SOUND + ":Every file is sound.",
                        Commands.FAULTY + ":A file is not sound, or an archive is damaged.",
                        Commands.WRONG_CALL + ":The call is wrong, or a path cannot be read or written."));
        return command;
    }

    private static CommandSpec described(String name, String description, String... examples) {
        CommandSpec command = CommandSpec.create().name(name);
        command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        command.usageMessage()
                .description(description)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .footerHeading("%nExamples:%n")
                .footer(Stream.of(examples)
                        .map(example -> "  " + PROGRAM + " " + example)
                        .toArray(String[]::new));
        return command;
    }
}
