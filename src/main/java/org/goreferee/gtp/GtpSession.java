package org.goreferee.gtp;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.goreferee.Referee;
import org.goreferee.RefereeException;
import org.goreferee.Suggestion;
import org.goreferee.Variant;
import org.jspecify.annotations.Nullable;

/** Reads commands of GTP version 2, a line each, and writes one reply to each. */
public final class GtpSession {

    /** Far more than a setup of the largest board takes. */
    private static final int MAX_LINE_BYTES = 1 << 16;

    private static final Pattern COMMENT_OR_CONTROL = Pattern.compile("(?s)#.*|[\\p{Cntrl}&&[^\t]]|^\uFEFF");
    private static final Pattern ID = Pattern.compile("\\d+");
    private static final int ANY_NUMBER = Integer.MAX_VALUE;

    /** A command takes from {@code least} to {@code most} arguments, and gives the text of its reply. */
    private record Command(int least, int most, Function<List<String>, String> answer) {}

    private final Map<String, Command> commands = new TreeMap<>();
    private boolean hasQuit;

    /**
     * @param variant null for Japanese rules, or those of a file that is loaded
     * @param guesses whether {@code final_score} gives an estimate where the winner is in doubt
     */
    public GtpSession(Referee referee, @Nullable Variant variant, Suggestion.Level level, boolean guesses) {
        GtpGame game = new GtpGame(referee, variant);
        query("protocol_version", 0, words -> "2");
        query("name", 0, words -> "Go Referee");
        query("version", 0, words -> "1");
        query("known_command", 1, words -> String.valueOf(commands.containsKey(words.get(0))));
        query("list_commands", 0, words -> String.join("\n", commands.keySet()));
        action("quit", 0, 0, words -> hasQuit = true);

        action("boardsize", 1, 1, words -> game.resize(Words.number(words.get(0))));
        action("clear_board", 0, 0, words -> game.clear());
        action("komi", 1, 1, words -> game.setKomi(Words.decimal(words.get(0))));
        query("fixed_handicap", 1, words -> game.placeFixedHandicap(Words.number(words.get(0))));
        action("set_free_handicap", 0, ANY_NUMBER, game::placeFreeHandicap);
        action("gogui-setup", 0, ANY_NUMBER, game::setUp);
        action("gogui-setup_player", 1, 1, words -> game.giveTurn(Words.color(words.get(0))));
        action(
                "loadsgf",
                1,
                2,
                words -> game.load(words.get(0), words.size() == 1 ? ANY_NUMBER : Words.number(words.get(1))));

        action("play", 2, 2, words -> game.play(Words.move(words, game.size())));
        query("genmove", 1, words -> game.generateMove(Words.color(words.get(0)), level));
        action("undo", 0, 0, words -> game.undo(1));
        action("gg-undo", 0, 1, words -> game.undo(words.isEmpty() ? 1 : Words.number(words.get(0))));
        // The referee keeps no clock, and its own moves take a fixed amount of work.
        action("time_settings", 3, 3, words -> words.forEach(Words::number));

        query("is_legal", 2, words -> game.isLegal(Words.move(words, game.size())) ? "1" : "0");
        query("captures", 1, words -> String.valueOf(game.captures(Words.color(words.get(0)))));
        query("showboard", 0, words -> game.drawing());
        query("final_score", 0, words -> GtpScores.finalScore(game.verdict(), guesses));
        query("estimate_score", 0, words -> GtpScores.estimate(game.replay()));
        query("final_status_list", 1, words -> GtpScores.statusList(game.verdict(), words.get(0)));
    }

    /** Answers until {@code quit} or the end of the input. */
    public void serve(InputStream in, OutputStream out) throws IOException {
        while (!hasQuit) {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            int next = in.read();
            if (next < 0) {
                return;
            }
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.size() < MAX_LINE_BYTES) {
                    line.write(next);
                }
            }
            out.write(replyTo(line.toString(StandardCharsets.UTF_8), line.size() < MAX_LINE_BYTES)
                    .getBytes(StandardCharsets.UTF_8));
            out.flush();
        }
    }

    /** A blank line or a comment gets no reply. */
    private String replyTo(String line, boolean isWhole) {
        List<String> words =
                List.of(StringUtils.split(COMMENT_OR_CONTROL.matcher(line).replaceAll(""), " \t"));
        if (words.isEmpty() && (isWhole || line.contains("#"))) {
            return "";
        }
        String id = !words.isEmpty() && ID.matcher(words.get(0)).matches() ? words.get(0) : "";
        try {
            GtpFailure.require(isWhole || line.contains("#"), "line too long");
            return "=" + id + " " + answer(words.subList(id.isEmpty() ? 0 : 1, words.size())) + "\n\n";
        } catch (GtpFailure | RefereeException e) {
            return "?" + id + " " + e.getMessage() + "\n\n";
        }
    }

    private String answer(List<String> words) {
        Command command = words.isEmpty() ? null : commands.get(words.get(0));
        if (command == null) {
            throw new GtpFailure("unknown command");
        }
        List<String> arguments = words.subList(1, words.size());
        GtpFailure.require(
                arguments.size() >= command.least() && arguments.size() <= command.most(), Words.SYNTAX_ERROR);
        return command.answer().apply(arguments);
    }

    private void query(String name, int arguments, Function<List<String>, String> answer) {
        commands.put(name, new Command(arguments, arguments, answer));
    }

    private void action(String name, int least, int most, Consumer<List<String>> action) {
        commands.put(name, new Command(least, most, words -> {
            action.accept(words);
            return "";
        }));
    }
}
