package org.goreferee.sgf.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.Color;
import org.goreferee.GameResult;
import org.goreferee.GameResult.Kind;
import org.jspecify.annotations.Nullable;

/** Reads RE, in FF[4]'s spelling or in the words of servers and newspapers. */
public final class Results {
    /** What FF[4] writes for a result that is not known. */
    public static final String UNKNOWN = "?";

    private static final Pattern MOVE_COUNT =
            Pattern.compile("\\d+ ?(?:手|수|moves?\\b)|\\b(?:move|after) \\d+|\\(.*\\)|\\{.*\\}");
    private static final Pattern COLOR =
            Pattern.compile("(?<black>黑|黒|先番|흑|\\b(?:b|black|schwarz|noir|negras|czarne)\\b|ч[её]рные)"
                    + "|白|백|\\b(?:w|white|weiss|blanc|blancas)\\b|weiß|białe|белые");
    private static final Pattern WINS =
            Pattern.compile("\\+|胜|勝|赢|贏|승|(?<![a-z])(?:wins?|won|gewinnt|gagne|ganan|wygra)|выиграли|победили");
    private static final Pattern LOSES = Pattern.compile(
            "负|負|输|輸|投|패|超[时時]|時間切|[弃棄][权權]|犯[规規]|기권|resign|\\b(?:los[et]s?|forfeit|ran out|timed? ?out)");
    private static final Pattern VOID =
            Pattern.compile("void|no result|annul|cancel|adjourn|unfinished|suspend|abort|无胜负|無勝負|无效|無効|打ち?[掛挂]|무효|中止"
                    + "|[双雙両][方者]?[负負败敗]|쌍방 ?패|양패|both (?:players )?los[et]|double (?:loss|forfeit)|^bl$");
    private static final Pattern DRAW =
            Pattern.compile("^0(?:[.,]0+)?$|^=$|^d$|draw|jigo|\\btied?\\b|和|持碁|ジゴ|平局|무승부|빅");
    private static final Pattern TIME = Pattern.compile("\\+ ?t$|time|zeit|temps|tiempo|czas|врем|超[时時]|[时時][间間]|시간");
    private static final Pattern FORFEIT = Pattern.compile(
            "\\+ ?f$|forfeit|default|disconn|illegal|invalid|disqual|cheat|penal|walk ?over|no.?show|absen|escape|"
                    + "不[战戦戰]|反[则則]|犯[规規]|[弃棄]|[断斷掉][线線]|반칙|기권|부전|몰수");
    private static final Pattern RESIGNATION =
            Pattern.compile("\\+ ?r(?:es)?\\.?$|resign|aufgabe|abandon|rezygn|сдач|中[盘盤押]|不[计計]|[认認][输輸]|投|불계");

    private static final Pattern ZERO_MARGIN = Pattern.compile("[BW]\\+0(?:\\.0{1,9})?");
    private static final Pattern NOT_KNOWN = Pattern.compile("\\?.*|-+|unknown|none|n/a|playing|不[明详詳]|未知|모름");

    private Results() {}

    /** Whether RE is a win by no points, as some servers write a tie and others a game that was not counted. */
    public static boolean isZeroMargin(String text) {
        return ZERO_MARGIN.matcher(text).matches();
    }

    /** Whether words say no more than {@link #UNKNOWN} does. */
    public static boolean saysUnknown(String words) {
        return NOT_KNOWN.matcher(Spelling.fold(words)).matches();
    }

    /** A result in one of FF[4]'s own spellings, or null. */
    public static @Nullable GameResult standard(String text) {
        if (!text.startsWith("B+") && !text.startsWith("W+")) {
            return switch (text) {
                case "0", "Draw" -> GameResult.DRAW;
                case "Void" -> GameResult.VOID;
                default -> null;
            };
        }
        Color winner = text.charAt(0) == 'B' ? Color.BLACK : Color.WHITE;
        String how = text.substring(2);
        return switch (how) {
            case "" -> GameResult.win(winner, Kind.UNSPECIFIED);
            case "R", "Resign" -> GameResult.win(winner, Kind.RESIGNATION);
            case "T", "Time" -> GameResult.win(winner, Kind.TIME);
            case "F", "Forfeit" -> GameResult.win(winner, Kind.FORFEIT);
            default -> {
                Amount margin = Amount.isStandard(how, false) ? Amount.read(how) : null;
                if (isZeroMargin(text)) {
                    yield GameResult.win(winner, Kind.UNSPECIFIED);
                }
                yield margin != null && margin.isExact() && margin.value() > 0
                        ? new GameResult(Kind.COUNT, winner, margin.points())
                        : null;
            }
        };
    }

    /** A result in any other spelling, or null. A margin that is said to be in stones comes back in points. */
    public static @Nullable GameResult inWords(String words) {
        String text = MOVE_COUNT.matcher(Spelling.fold(words)).replaceAll(" ").strip();
        if (VOID.matcher(text).find()) {
            return GameResult.VOID;
        }
        if (DRAW.matcher(text).find()) {
            return GameResult.DRAW;
        }
        Color winner = COLOR.matcher(text).matches() ? lastColor(text, text.length()) : winner(text);
        if (winner == null) {
            return null;
        }
        if (TIME.matcher(text).find()) {
            return GameResult.win(winner, Kind.TIME);
        }
        if (FORFEIT.matcher(text).find()) {
            return GameResult.win(winner, Kind.FORFEIT);
        }
        if (RESIGNATION.matcher(text).find()) {
            return GameResult.win(winner, Kind.RESIGNATION);
        }
        Amount margin = Amount.inFolded(text);
        if (margin == null || margin.points().signum() == 0) {
            return GameResult.win(winner, Kind.UNSPECIFIED);
        }
        return text.contains("+-") ? null : new GameResult(Kind.COUNT, winner, margin.points());
    }

    /** Whether words name the unit of their margin, so that no server's habit can change it. */
    public static boolean namesUnit(String words) {
        return words.contains("子") || words.contains("目") || words.contains("집") || words.contains("point");
    }

    /** The winner is the colour before a word for winning, or the opponent of the colour before a word for losing. */
    private static @Nullable Color winner(String text) {
        Color winner = subjectOf(WINS, text);
        if (winner != null) {
            return winner;
        }
        Color loser = subjectOf(LOSES, text);
        if (loser != null) {
            return loser.opponent();
        }
        // Japanese and Korean tables leave the verb out: 黒中押し, 백 불계.
        return text.contains("中押") || text.contains("불계") ? lastColor(text, text.length()) : null;
    }

    private static @Nullable Color subjectOf(Pattern verb, String text) {
        Matcher found = verb.matcher(text);
        return found.find() ? lastColor(text, found.start()) : null;
    }

    private static @Nullable Color lastColor(String text, int before) {
        Color last = null;
        for (Matcher color = COLOR.matcher(text); color.find() && color.start() < before; ) {
            last = color.group("black") != null ? Color.BLACK : Color.WHITE;
        }
        return last;
    }
}
