package org.goreferee.encoding;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goreferee.diagnostic.Code;
import org.goreferee.diagnostic.Findings;
import org.goreferee.sgf.syntax.GameStarts;
import org.goreferee.sgf.syntax.SourceText;

/**
 * Undoes what a reply's quoting, a web page or a JSON string did to the game inside it. Each is recognised by the text
 * before the game, so a plain file is never touched, whatever its comments hold.
 */
final class Wrappers {

    private static final int PREAMBLE_BYTES = 4096;
    private static final int LONGEST_ESCAPE = 12;
    private static final Pattern PAGE =
            Pattern.compile("<(?:!doctype|html|body|pre|textarea|div|p|br|code|\\?xml)\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|(\\w{2,6}));");
    private static final Pattern BREAK = Pattern.compile("<(?:br ?/?|/?p)>", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNICODE_ESCAPES =
            Pattern.compile("\\\\u([dD][89abAB]\\p{XDigit}{2})\\\\u(\\p{XDigit}{4})|\\\\u(\\p{XDigit}{4})");
    private static final Map<String, String> MARKUP_ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", " ", "lsqb", "[", "rsqb", "]");

    /** The names of U+00C0 to U+00FF, in order. */
    private static final List<String> LETTER_ENTITIES = List.of(
            ("Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
                            + "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute "
                            + "THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml "
                            + "igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave "
                            + "uacute ucirc uuml yacute thorn yuml")
                    .split(" ", -1));

    private final SourceText text;
    private final byte[] bytes;
    private boolean changed;

    private Wrappers(SourceText original) {
        bytes = Arrays.copyOf(original.bytes(), original.length());
        text = new SourceText(bytes, bytes.length, original.charset());
    }

    static SourceText undo(SourceText text, Findings findings) {
        if (text.at(text.skipBlanks(0)) == '(') {
            return text;
        }
        int game = GameStarts.next(text, 0);
        Wrappers wrappers = new Wrappers(text);
        String wrapper;
        if (wrappers.startsString(game)) {
            wrapper = "a JSON string";
            wrappers.unescapeString(game);
        } else if (PAGE.matcher(text.latin1(0, Math.min(game, PREAMBLE_BYTES))).find()) {
            wrapper = "HTML";
            wrappers.unescapePage();
        } else {
            wrapper = "mail quoting";
            wrappers.unquoteMail();
        }
        int unwrapped = GameStarts.next(wrappers.text, 0);
        if (!wrappers.changed || unwrapped == text.length()) {
            return text;
        }
        findings.add(Code.WRAPPER_REMOVED, unwrapped, wrapper);
        return wrappers.text;
    }

    private boolean startsString(int game) {
        if (text.at(game - 1) != '"' || text.at(game - 2) == '=') {
            return false;
        }
        int end = endOfString(game);
        return text.at(end) == '"';
    }

    /** The closing quote, or the end of the line if there is none. */
    private int endOfString(int from) {
        int at = from;
        while (at < bytes.length && bytes[at] != '"' && bytes[at] != '\n') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        return at;
    }

    private void unescapeString(int from) {
        int end = endOfString(from);
        int at = from;
        while (at < end) {
            if (bytes[at] != '\\') {
                at++;
                continue;
            }
            Matcher unicode = UNICODE_ESCAPES.matcher(text.latin1(at, at + LONGEST_ESCAPE));
            if (unicode.lookingAt()) {
                String character = unicode.group(3) != null
                        ? utf16Unit(unicode.group(3))
                        : utf16Unit(unicode.group(1)) + utf16Unit(unicode.group(2));
                at = replace(at, unicode.end(), character);
            } else {
                at = switch (bytes[at + 1]) {
                    case 'n' -> replace(at, 2, "\n");
                    case 'r' -> replace(at, 2, "");
                    case 't' -> replace(at, 2, " ");
                    case '"', '\\', '/' -> replace(at, 2, text.latin1(at + 1, at + 2));
                    default -> at + 2;
                };
            }
        }
    }

    private static String utf16Unit(String hex) {
        return String.valueOf((char) Integer.parseInt(hex, 16));
    }

    private void unescapePage() {
        int at = 0;
        while (at < bytes.length) {
            int next = at + 1;
            if (bytes[at] == '&') {
                Matcher entity = ENTITY.matcher(text.latin1(at, at + LONGEST_ESCAPE));
                String character = entity.lookingAt() ? character(entity) : "";
                next = character.isEmpty() ? next : replace(at, entity.end(), character);
            } else if (bytes[at] == '<') {
                Matcher tag = BREAK.matcher(text.latin1(at, at + LONGEST_ESCAPE));
                if (tag.lookingAt()) {
                    byte after = text.at(at + tag.end());
                    next = replace(at, tag.end(), after == '\n' || after == '\r' ? "" : "\n");
                }
            }
            at = next;
        }
    }

    /** What an entity stands for; empty if that is unknown. */
    private static String character(Matcher entity) {
        String name = entity.group(3);
        if (name != null) {
            int index = LETTER_ENTITIES.indexOf(name);
            return index >= 0 ? Character.toString(0xC0 + index) : MARKUP_ENTITIES.getOrDefault(name, "");
        }
        int code = entity.group(1) != null ? Integer.parseInt(entity.group(1)) : Integer.parseInt(entity.group(2), 16);
        boolean exists = Character.isValidCodePoint(code) && Character.getType(code) != Character.SURROGATE;
        return exists ? Character.toString(code) : "";
    }

    /** Takes the quote marks off every line, as many as stand before the first quoted parenthesis. */
    private void unquoteMail() {
        int depth = 0;
        int at = 0;
        while (at < bytes.length) {
            int end = at;
            int marks = 0;
            while (text.at(end) == '>' && (depth == 0 || marks < depth)) {
                end += text.at(end + 1) == ' ' ? 2 : 1;
                marks++;
            }
            int content = end;
            while (text.at(content) == ' ') {
                content++;
            }
            if (depth == 0 && text.at(content) == '(' && opensGame(content)) {
                if (marks == 0) {
                    return;
                }
                depth = marks;
            }
            if (depth > 0 && marks > 0) {
                replace(at, end - at, "");
            }
            at = end;
            while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
                at++;
            }
            at++;
        }
    }

    private boolean opensGame(int open) {
        byte next = text.at(open + 1);
        return next == ';' || next == '\n' || next == '\r' || GameStarts.opensRoot(text, open);
    }

    /** An escape is never shorter than what it stands for, so it is replaced in place. Returns the offset after it. */
    private int replace(int at, int length, String replacement) {
        byte[] encoded = replacement.equals("\n")
                ? new byte[] {SourceText.SPELLED_BREAK}
                : replacement.replace("\r", "").getBytes(StandardCharsets.UTF_8);
        Arrays.fill(bytes, at, at + length, SourceText.REMOVED);
        System.arraycopy(encoded, 0, bytes, at, encoded.length);
        changed = true;
        return at + length;
    }
}
