package org.goreferee.sgf.syntax;

/** The properties of FF[4], each with the nodes that may hold it and the type of its value. */
public enum Property {
    B(Kind.MOVE, Type.MOVE),
    W(Kind.MOVE, Type.MOVE),
    KO(Kind.MOVE_NOTE, Type.NONE),
    DO(Kind.MOVE_NOTE, Type.NONE),
    IT(Kind.MOVE_NOTE, Type.NONE),
    BM(Kind.MOVE_NOTE, Type.DOUBLE),
    TE(Kind.MOVE_NOTE, Type.DOUBLE),
    MN(Kind.MOVE_NOTE, Type.NUMBER),
    OB(Kind.MOVE_NOTE, Type.NUMBER),
    OW(Kind.MOVE_NOTE, Type.NUMBER),
    BL(Kind.MOVE_NOTE, Type.REAL),
    WL(Kind.MOVE_NOTE, Type.REAL),
    AB(Kind.SETUP, Type.POINTS),
    AW(Kind.SETUP, Type.POINTS),
    AE(Kind.SETUP, Type.POINTS),
    PL(Kind.SETUP, Type.COLOR),
    FF(Kind.ROOT, Type.NUMBER),
    GM(Kind.ROOT, Type.NUMBER),
    ST(Kind.ROOT, Type.NUMBER),
    SZ(Kind.ROOT, Type.SIZE),
    CA(Kind.ROOT, Type.SIMPLE_TEXT),
    AP(Kind.ROOT, Type.TEXT_PAIR),
    AN(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    BR(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    BT(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    CP(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    DT(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    EV(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    GN(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    ON(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    OT(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    PB(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    PC(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    PW(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    RE(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    RO(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    RU(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    SO(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    US(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    WR(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    WT(Kind.GAME_INFO, Type.SIMPLE_TEXT),
    GC(Kind.GAME_INFO, Type.TEXT),
    HA(Kind.GAME_INFO, Type.NUMBER),
    KM(Kind.GAME_INFO, Type.REAL),
    TM(Kind.GAME_INFO, Type.REAL),
    C(Kind.ANY, Type.TEXT),
    N(Kind.ANY, Type.SIMPLE_TEXT),
    DM(Kind.ANY, Type.DOUBLE),
    GB(Kind.ANY, Type.DOUBLE),
    GW(Kind.ANY, Type.DOUBLE),
    UC(Kind.ANY, Type.DOUBLE),
    HO(Kind.ANY, Type.DOUBLE),
    V(Kind.ANY, Type.REAL),
    PM(Kind.ANY, Type.NUMBER),
    FG(Kind.ANY, Type.FIGURE),
    CR(Kind.ANY, Type.POINTS),
    MA(Kind.ANY, Type.POINTS),
    SL(Kind.ANY, Type.POINTS),
    SQ(Kind.ANY, Type.POINTS),
    TR(Kind.ANY, Type.POINTS),
    DD(Kind.ANY, Type.POINTS_OR_NONE),
    VW(Kind.ANY, Type.POINTS_OR_NONE),
    TB(Kind.ANY, Type.POINTS_OR_NONE),
    TW(Kind.ANY, Type.POINTS_OR_NONE),
    AR(Kind.ANY, Type.POINT_PAIRS),
    LN(Kind.ANY, Type.POINT_PAIRS),
    LB(Kind.ANY, Type.LABELS),
    /** A well-formed name that FF[4] does not define. */
    PRIVATE(Kind.ANY, Type.UNKNOWN),
    /** A word before a value that is no name at all, such as {@code time} or {@code B2}. */
    MALFORMED(Kind.ANY, Type.UNKNOWN);

    /** Where a property belongs. */
    public enum Kind {
        MOVE,
        MOVE_NOTE,
        SETUP,
        ROOT,
        GAME_INFO,
        ANY
    }

    /** What a property holds. */
    public enum Type {
        NONE,
        NUMBER,
        REAL,
        /** SGF's name for emphasis: 1 or 2. */
        DOUBLE,
        COLOR,
        SIZE,
        MOVE,
        POINTS,
        POINTS_OR_NONE,
        POINT_PAIRS,
        LABELS,
        SIMPLE_TEXT,
        TEXT,
        TEXT_PAIR,
        FIGURE,
        UNKNOWN;

        public boolean isList() {
            return this == POINTS || this == POINTS_OR_NONE || this == POINT_PAIRS || this == LABELS || this == UNKNOWN;
        }

        public boolean holdsText() {
            return this == LABELS || compareTo(SIMPLE_TEXT) >= 0;
        }
    }

    private static final Property[] BY_LETTERS = indexByLetters();

    private final Kind kind;
    private final Type type;

    Property(Kind kind, Type type) {
        this.kind = kind;
        this.type = type;
    }

    public Kind kind() {
        return kind;
    }

    public Type type() {
        return type;
    }

    public boolean isStandard() {
        return type != Type.UNKNOWN;
    }

    /** The property with a name in capitals. */
    public static Property named(String name) {
        return name.length() > 2 ? PRIVATE : of(name.charAt(0), name.length() == 2 ? name.charAt(1) : 0);
    }

    /** The property of one or two capitals; the second is 0 if there is only one. */
    static Property of(int first, int second) {
        Property property = BY_LETTERS[index(first, second)];
        return property == null ? PRIVATE : property;
    }

    private static int index(int first, int second) {
        return (first & 31) << 5 | (second & 31);
    }

    private static Property[] indexByLetters() {
        Property[] table = new Property[1 << 10];
        for (Property property : values()) {
            String name = property.name();
            if (name.length() <= 2) {
                table[index(name.charAt(0), name.length() == 2 ? name.charAt(1) : 0)] = property;
            }
        }
        return table;
    }
}
