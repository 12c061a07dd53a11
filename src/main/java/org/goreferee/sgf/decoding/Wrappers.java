package org.goreferee.sgf.decoding;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.LookupTranslator;
import org.goreferee.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.encoding.SourceText;
import org.goreferee.encoding.Utf8Buffer;
import org.goreferee.sgf.syntax.GameStarts;

/**
 * Undoes what a reply's quoting, a web page or a JSON string did to the game inside it. Each is recognised by the text
 * before the game, so a plain file is never touched, whatever its comments hold.
 */
final class Wrappers {

    private static final int MAX_PREAMBLE_BYTES = 4096;
    private static final int MAX_PIECE_BYTES = 2 << 20;
    private static final Pattern PAGE =
            Pattern.compile("<(?:!doctype|html|body|pre|textarea|div|p|br|code|\\?xml)\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern BREAK = Pattern.compile("<(?:br ?/?|/?p)>(?:\r\n?|\n)?", Pattern.CASE_INSENSITIVE);

    private static final String LINE_START = "(?<![^\r\n])";

    /** The first line that opens a game, with its quote marks as the group. */
    private static final Pattern OPENING_LINE =
            Pattern.compile(LINE_START + "((?:> ?+){0,20}+) *+\\((?=[;\r\n]|[A-Z]{2}\\[)");

    private Wrappers() {}

    /** Returns the same text if it has no wrapper. */
    static SourceText undo(SourceText text, Findings findings) {
        if (text.at(text.skipBlanks(0)) == '(') {
            return text;
        }
        int game = GameStarts.next(text, 0);
        boolean followsQuote = text.at(game - 1) == '"' && text.at(game - 2) != '=';
        int quote = followsQuote ? endOfString(text, game) : text.length();
        if (text.at(quote) == '"') {
            SourceText unescaped = unescape(text, game, quote, StringEscapeUtils::unescapeJson);
            return choose(
                    text, addToRoot(unescaped, game, JsonInformation.missingFrom(text, game, quote)), "JSON", findings);
        }
        if (PAGE.matcher(text.latin1(0, Math.min(game, MAX_PREAMBLE_BYTES))).find()) {
            return choose(text, unescape(text, 0, text.length(), Wrappers::unescapeHtml), "HTML", findings);
        }
        return choose(text, unquote(text), "mail-quoting", findings);
    }

    private static SourceText addToRoot(SourceText text, int game, String properties) {
        int semicolon = text.skipBlanks(game + 1);
        if (properties.isEmpty() || text.at(semicolon) != ';') {
            return text;
        }
        return new Utf8Buffer(text.length() + properties.length())
                .append(text.bytes(), 0, semicolon + 1)
                .append(properties)
                .append(text.bytes(), semicolon + 1, text.length())
                .toSourceText(text.charset());
    }

    /** The unwrapped text counts only if it differs and holds a game. */
    private static SourceText choose(SourceText text, SourceText unwrapped, String wrapper, Findings findings) {
        int game = GameStarts.next(unwrapped, 0);
        if (game == unwrapped.length()
                || Arrays.equals(text.bytes(), 0, text.length(), unwrapped.bytes(), 0, unwrapped.length())) {
            return text;
        }
        findings.add(Code.WRAPPER_REMOVED, game, wrapper);
        return unwrapped;
    }

    /** The closing quote, or the end of the line if there is none. */
    private static int endOfString(SourceText text, int from) {
        int at = from;
        while (at < text.length() && text.at(at) != '"' && text.at(at) != '\n') {
            at += text.at(at) == '\\' ? 2 : 1;
        }
        return at;
    }

    private static String unescapeHtml(String html) {
        return Entities.ALL.translate(BREAK.matcher(html).replaceAll("\n"));
    }

    /** Escapes are ASCII and end at a semicolon at the latest, so a long text can be unescaped in pieces. */
    private static int endOfPiece(SourceText text, int from, int to) {
        int end = text.skipAscii(from, Math.min(to, from + MAX_PIECE_BYTES));
        return Math.min(end, text.find(';', Math.min(end, from + MAX_PIECE_BYTES / 2), end) + 1);
    }

    private static SourceText unescape(SourceText text, int from, int to, UnaryOperator<String> unescaper) {
        Utf8Buffer out = new Utf8Buffer(text.length()).append(text.bytes(), 0, from);
        int at = from;
        try {
            while (at < to) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                int end = endOfPiece(text, at, to);
                out.append(unescaper.apply(text.latin1(at, end)));
                for (at = end; at < to && text.at(at) < 0; at++) {
                    out.append(text.at(at));
                }
            }
        } catch (IllegalArgumentException malformedEscape) {
            // Then this is no JSON or HTML after all, and the parser reports what it finds.
            return text;
        }
        return out.append(text.bytes(), to, text.length()).toSourceText(text.charset());
    }

    /** Takes the quote marks off every line from the game on, as many as stand before its parenthesis. */
    private static SourceText unquote(SourceText text) {
        String mail = text.latin1(0, text.length());
        Matcher opening = OPENING_LINE.matcher(mail);
        if (!opening.find() || opening.group(1).isEmpty()) {
            return text;
        }
        int depth = opening.group(1).replace(" ", "").length();
        String game = mail.substring(opening.start()).replaceAll(LINE_START + "(?:> ?+){1," + depth + "}", "");
        byte[] unquoted = (mail.substring(0, opening.start()) + game).getBytes(StandardCharsets.ISO_8859_1);
        return new SourceText(unquoted, unquoted.length, text.charset());
    }

    /** Loaded for the first web page, because the tables take a while. */
    private static final class Entities {
        /** HTML 4 lacks the first three, and a page's fixed space is an ordinary one in SGF. */
        static final CharSequenceTranslator ALL = new LookupTranslator(
                        Map.of("&apos;", "'", "&lsqb;", "[", "&rsqb;", "]", "&nbsp;", " "))
                .with(StringEscapeUtils.UNESCAPE_HTML4);

        private Entities() {}
    }
}
