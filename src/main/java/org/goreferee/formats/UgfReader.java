package org.goreferee.formats;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goreferee.Code;
import org.goreferee.Color;
import org.goreferee.GameInfo.InfoField;
import org.goreferee.GameResult;
import org.goreferee.GameResult.Kind;
import org.goreferee.Point;
import org.goreferee.encoding.Encoding;
import org.jspecify.annotations.Nullable;

/** Reads Pandanet's UGF and UGI: sections as in an INI file, of which {@code [Header]} and {@code [Data]} hold the game. */
final class UgfReader {

    static final Pattern HEAD = Pattern.compile("(?imd)^[ \\t]*+\\[Header]");

    /** The point, the colour with the player's number or else MK, and the move's number. The time follows. */
    private static final Pattern MOVE =
            Pattern.compile("([A-Z])([A-Z]),\\s*+(?:([BW])\\d?|MK),\\s*+(\\d{1,6})(?:[,'\\s].*)?");

    private static final Pattern SECTION = Pattern.compile("\\[\\w+]");
    private static final Pattern LANGUAGE = Pattern.compile("(?im)^Lang *= *([-\\w]+)");
    private static final Pattern PLAYER = Pattern.compile("player([bw])(\\d?)|([bw])memb(\\d)");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[^,]*, *([-+]?\\d{1,4}),(\\d\\d?) *(?:,.*)?");
    private static final Map<String, String> RULES = Map.of("JPN", "Japanese", "CH", "Chinese", "CHN", "Chinese");
    private static final String PLAIN = "PLAIN_UGF_FILE";

    private final GameDraft game;
    private final InfoDraft info;
    private final UgfCommentary commentary;

    /** Each side's players by their number. Pair go has two. */
    private final Map<Color, Map<String, TextLine>> players = new EnumMap<>(Color.class);

    private boolean rowsFromBottom;
    private boolean enciphered;
    private @Nullable TextLine handicap;
    private @Nullable TextLine moveCount;

    private UgfReader(GameDraft game) {
        this.game = game;
        info = game.info();
        commentary = new UgfCommentary(game);
    }

    /** The charset that the head of a file names, or else the format's default. */
    static Encoding declaredEncoding(String head) {
        Matcher language = LANGUAGE.matcher(head);
        Encoding named = language.find() ? Encoding.named(language.group(1)) : null;
        return named != null && named.extendsAscii() ? named : Objects.requireNonNull(Encoding.named("Shift_JIS"));
    }

    static void read(Iterator<TextLine> lines, GameDraft game) {
        new UgfReader(game).readSections(lines);
    }

    private void readSections(Iterator<TextLine> lines) {
        String section = "";
        boolean hasData = false;
        while (lines.hasNext() && !enciphered) {
            TextLine line = lines.next();
            if (SECTION.matcher(line.text()).matches()) {
                section = line.text().toLowerCase(Locale.ROOT);
                if (hasData && section.equals("[header]")) {
                    game.report(Code.SECOND_GAME_SKIPPED, line);
                    break;
                }
                commentary.endText();
                hasData |= section.equals("[data]");
            } else if (!line.isEmpty()) {
                readLine(section, line);
            }
        }
        readPlayers(Color.BLACK, InfoField.BLACK, InfoField.BLACK_RANK);
        readPlayers(Color.WHITE, InfoField.WHITE, InfoField.WHITE_RANK);
        if (hasData) {
            game.handicap(handicap);
            game.requireMoves(moveCount, "[Data]");
        } else if (!enciphered) {
            game.cutOff("[Header]");
        }
    }

    private void readLine(String section, TextLine line) {
        if (section.equals("[data]")) {
            readMove(line);
        } else if (section.equals("[header]")) {
            String[] entry = line.text().split("=", 2);
            if (entry.length == 2 && !entry[1].isBlank()) {
                readEntry(entry[0].strip().toLowerCase(Locale.ROOT), line.with(entry[1]));
            }
        } else {
            commentary.read(section, line);
        }
    }

    private void readEntry(String key, TextLine value) {
        switch (key) {
            case "crypt" -> {
                enciphered =
                        !field(value, 1).isEmpty() && !field(value, 1).text().equals(PLAIN);
                if (enciphered) {
                    game.lose(Code.ENCIPHERED, value);
                }
            }
            case "size" -> game.size(value);
            case "hdcp" -> {
                handicap = field(value, 0);
                Double komi = info.decimal(amount(value));
                if (komi != null) {
                    info.komi(komi, value);
                }
            }
            case "rule" -> info.rules(value.with(RULES.getOrDefault(value.text(), value.text())));
            case "winner" -> readResult(value);
            case "moves" -> moveCount = value;
            case "coordinatetype" -> rowsFromBottom = value.text().equalsIgnoreCase("IGS");
            case "commentator" -> info.put(InfoField.ANNOTATOR, value);
            case "date" -> info.date(field(value, 0));
            case "title" -> info.put(InfoField.NAME, withoutEmptyFields(value));
            case "place" -> info.put(InfoField.PLACE, value);
            case "comment" -> info.put(InfoField.COMMENT, value);
            case "copyright" -> info.put(InfoField.COPYRIGHT, value);
            case "writer" -> info.put(InfoField.ENTERED_BY, value);
            default -> notePlayer(key, value);
        }
    }

    /** A partner is PlayerB2 or BMemb2. The other keys, such as the version and the clocks, have no place in a record. */
    private void notePlayer(String key, TextLine value) {
        Matcher player = PLAYER.matcher(key);
        if (player.matches() && !field(value, 0).isEmpty()) {
            boolean isMember = player.group(1) == null;
            String number = player.group(isMember ? 4 : 2);
            players.computeIfAbsent(
                            player.group(isMember ? 3 : 1).equals("b") ? Color.BLACK : Color.WHITE,
                            side -> new TreeMap<>())
                    .putIfAbsent(number.isEmpty() ? "1" : number, value);
        }
    }

    /** SGF has one name and one rank for each side, so partners are joined as in {@code Ann & Bob}. */
    private void readPlayers(Color side, InfoField name, InfoField rank) {
        Collection<TextLine> team = players.getOrDefault(side, Map.of()).values();
        List<String> ranks = team.stream()
                .map(player -> InfoDraft.spellRank(field(player, 1).text()))
                .toList();
        info.put(
                name,
                new TextLine(
                        team.stream().map(player -> field(player, 0).text()).collect(Collectors.joining(" & ")), 0));
        if (!ranks.stream().allMatch(String::isEmpty)) {
            info.put(
                    rank,
                    new TextLine(
                            ranks.stream().map(one -> one.isEmpty() ? "?" : one).collect(Collectors.joining(" & ")),
                            0));
        }
    }

    private void readResult(TextLine value) {
        switch (field(value, 0).text()) {
            case "B" -> info.result(win(Color.BLACK, amount(value)), value);
            case "W" -> info.result(win(Color.WHITE, amount(value)), value);
            case "D" -> info.result(GameResult.DRAW, value);
            case "N", "N1", "O" -> info.result(GameResult.VOID, value);
            case "A", "P", "E", "" -> {
                // The game is unfinished, or its result unknown.
            }
            default -> info.result(null, value);
        }
    }

    private GameResult win(Color winner, TextLine how) {
        return switch (how.text()) {
            case "C", "c" -> GameResult.win(winner, Kind.RESIGNATION);
            case "F", "F2" -> GameResult.win(winner, Kind.FORFEIT);
            default -> {
                Double margin = info.decimal(how);
                yield InfoDraft.winBy(winner, margin == null ? 0 : margin);
            }
        };
    }

    private void readMove(TextLine line) {
        Matcher move = MOVE.matcher(line.text());
        if (!move.matches()) {
            if (!commentary.read("[data]", line)) {
                game.damaged(line);
            }
            return;
        }
        commentary.endText();
        char column = move.group(1).charAt(0);
        int row = move.group(2).charAt(0) - 'A';
        Point point = column >= 'Y' ? null : Point.of(column - 'A', rowsFromBottom ? game.height() - 1 - row : row);
        int number = Integer.parseInt(move.group(4));
        if (move.group(3) == null) {
            if (point == null) {
                game.play(game.toPlay(), null, line);
            } else {
                game.damaged(line);
            }
            return;
        }
        Color color = move.group(3).equals("B") ? Color.BLACK : Color.WHITE;
        if (number == 0 && point != null) {
            game.setUp(color, point, line);
        } else {
            game.checkMoveNumber(number, line);
            game.play(color, point, line);
        }
    }

    /** The second field, which is a komi or a margin. A decimal comma spreads it over two, as in {@code Hdcp=0,6,50}. */
    private static TextLine amount(TextLine value) {
        Matcher comma = DECIMAL_COMMA.matcher(value.text());
        return comma.matches() ? value.with(comma.group(1) + "." + comma.group(2)) : field(value, 1);
    }

    /** Empty past the last field. */
    private static TextLine field(TextLine value, int index) {
        String[] fields = value.text().split(",", index + 2);
        return value.with(index < fields.length ? fields[index] : "");
    }

    private static TextLine withoutEmptyFields(TextLine value) {
        return value.with(Arrays.stream(value.text().split(",", -1))
                .map(String::strip)
                .filter(field -> !field.isEmpty())
                .collect(Collectors.joining(", ")));
    }
}
