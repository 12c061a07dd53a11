package org.goreferee.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goreferee.api.request.GameRoute;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands, their arguments and their help. They are declared in code, so a native image needs no reflection. */
final class Syntax {

    static final String PROGRAM = "go-referee";

    private static final int HELP_COLUMNS = 100;

    private Syntax() {}

    /** Prints help and mistakes itself. */
    static Call parse(String[] arguments, Terminal terminal) {
        CommandLine program = new CommandLine(program())
                .setExpandAtFiles(false)
                .setUsageHelpWidth(HELP_COLUMNS)
                .setUsageHelpLongOptionsMaxWidth(26);
        try {
            ParseResult parsed = program.parseArgs(arguments);
            ParseResult given = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
            if (parsed.isUsageHelpRequested() || given.isUsageHelpRequested()) {
                terminal.print(given.commandSpec().commandLine().getUsageMessage(Ansi.OFF));
                return new Call.Answered(ExitCode.SOUND);
            }
            if (!parsed.hasSubcommand()) {
                throw new ParameterException(program, "Name a command: validate, score or clean.");
            }
            return command(given);
        } catch (ParameterException mistake) {
            StringWriter suggestions = new StringWriter();
            UnmatchedArgumentException.printSuggestions(mistake, new PrintWriter(suggestions));
            terminal.tell(String.valueOf(mistake.getMessage()));
            suggestions.toString().lines().forEach(terminal::tell);
            terminal.tell("See " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
            return new Call.Answered(ExitCode.WRONG_CALL);
        }
    }

    private static Call command(ParseResult given) {
        GameRoute<?> route =
                switch (given.commandSpec().name()) {
                    case "validate" -> GameRoute.BATCH_VALIDATE;
                    case "score" -> GameRoute.BATCH_SCORE;
                    default -> GameRoute.BATCH_CLEAN;
                };
        return new Call.Command(
                route,
                List.copyOf(given.commandSpec().positionalParameters().get(0).stringValues()),
                Flags.asQuery(route, given),
                given.hasMatchedOption("--out") ? given.matchedOption("--out").getValue() : null,
                given.hasMatchedOption("--json"),
                given.hasMatchedOption("--verbose"));
    }

    private static CommandSpec program() {
        CommandSpec program = described(
                PROGRAM,
                "Referees Go. With no arguments it serves HTTP; a command works on local files and opens no port.",
                "validate games/",
                "score games.zip",
                "clean games.zip --out cleaned",
                "validate --help");
        CommandSpec validate = described(
                "validate",
                "Checks every game and variation, and prints file:line:column: severity: message.",
                "validate game.sgf games/ old.tar.gz",
                "validate --strict --ignore nonstandard-value games/",
                "validate --json - < games.zip > report.ndjson");
        CommandSpec score = described(
                "score",
                "Counts every game, and prints a line a game with its result.",
                "score game.sgf",
                "score --default-variant chinese --default-komi 7.5 games.zip",
                "score --json --include groups games/ > scores.ndjson");
        CommandSpec clean = described(
                "clean",
                "Copies files into a new folder: sound ones as they are, faulty ones repaired, other formats as SGF.",
                "clean games.zip --out cleaned",
                "clean --charset GBK --ignore nonstandard-value games/ --out cleaned");
        clean.addOption(OptionSpec.builder("-o", "--out")
                .type(Path.class)
                // Picocli would find its own converter by reflection, which a native image lacks.
                .converters(Path::of)
                .required(true)
                .paramLabel("DIR")
                .description("The folder to write, which must be new or empty.")
                .build());
        return program.addSubcommand("validate", withArguments(validate, GameRoute.BATCH_VALIDATE, "1..*"))
                .addSubcommand("score", withArguments(score, GameRoute.BATCH_SCORE, "1..*"))
                .addSubcommand("clean", withArguments(clean, GameRoute.BATCH_CLEAN, "1"));
    }

    private static CommandSpec withArguments(CommandSpec command, GameRoute<?> route, String pathCount) {
        command.addPositional(PositionalParamSpec.builder()
                .type(pathCount.equals("1") ? String.class : String[].class)
                .index(pathCount.equals("1") ? "0" : "0..*")
                .arity(pathCount)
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
        return command;
    }

    private static CommandSpec described(String name, String description, String... examples) {
        CommandSpec command = CommandSpec.create().name(name);
        command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        Map<String, String> exitCodes = new LinkedHashMap<>();
        for (ExitCode code : ExitCode.values()) {
            exitCodes.put(Integer.toString(code.number()), code.meaning());
        }
        command.usageMessage()
                .description(description)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .exitCodeListHeading("%nExit codes:%n")
                .exitCodeList(exitCodes)
                .footerHeading("%nExamples:%n")
                .footer(List.of(examples).stream()
                        .map(example -> "  " + PROGRAM + " " + example)
                        .toArray(String[]::new));
        return command;
    }
}
