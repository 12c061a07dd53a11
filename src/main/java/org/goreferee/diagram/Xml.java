package org.goreferee.diagram;

/** Just enough of an XML writer for SVG. Every value passes through {@link #escape}. */
final class Xml {
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private final StringBuilder out = new StringBuilder();

    /** Begins a tag, which {@link #children}, {@link #empty} or {@link #text} finishes. */
    Xml tag(String name) {
        out.append('<').append(name);
        return this;
    }

    Xml set(String attribute, String value) {
        out.append(' ').append(attribute).append("=\"");
        escape(value);
        out.append('"');
        return this;
    }

    Xml set(String attribute, int value) {
        out.append(' ').append(attribute).append("=\"").append(value).append('"');
        return this;
    }

    void children() {
        out.append('>');
    }

    void empty() {
        out.append("/>");
    }

    Xml text(String text) {
        children();
        escape(text);
        return this;
    }

    void end(String name) {
        out.append("</").append(name).append('>');
    }

    @Override
    public String toString() {
        return out.toString();
    }

    private void escape(String text) {
        text.codePoints().forEach(character -> {
            switch (character) {
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '&' -> out.append("&amp;");
                case '"' -> out.append("&quot;");
                default -> out.appendCodePoint(isAllowed(character) ? character : REPLACEMENT_CHARACTER);
            }
        });
    }

    /** XML 1.0 has no way at all to write most control characters, or half of a surrogate pair. */
    private static boolean isAllowed(int character) {
        if (character < ' ') {
            return character == '\t' || character == '\n' || character == '\r';
        }
        return Character.getType(character) != Character.SURROGATE && character != 0xFFFE && character != 0xFFFF;
    }
}
