package org.goreferee.sgf.syntax;

import org.goreferee.Color;

/** The properties of FF[4], each with the nodes that may hold it and the type of its value. */
public enum Property {
    B(Role.MOVE, Type.MOVE),
    W(Role.MOVE, Type.MOVE),
    KO(Role.MOVE_NOTE, Type.NONE),
    DO(Role.MOVE_NOTE, Type.NONE),
    IT(Role.MOVE_NOTE, Type.NONE),
    BM(Role.MOVE_NOTE, Type.DOUBLE),
    TE(Role.MOVE_NOTE, Type.DOUBLE),
    MN(Role.MOVE_NOTE, Type.NUMBER),
    OB(Role.MOVE_NOTE, Type.NUMBER),
    OW(Role.MOVE_NOTE, Type.NUMBER),
    BL(Role.MOVE_NOTE, Type.REAL),
    WL(Role.MOVE_NOTE, Type.REAL),
    AB(Role.SETUP, Type.POINTS),
    AW(Role.SETUP, Type.POINTS),
    AE(Role.SETUP, Type.POINTS),
    PL(Role.SETUP, Type.COLOR),
    FF(Role.ROOT, Type.NUMBER),
    GM(Role.ROOT, Type.NUMBER),
    ST(Role.ROOT, Type.NUMBER),
    SZ(Role.ROOT, Type.SIZE),
    CA(Role.ROOT, Type.SIMPLE_TEXT),
    AP(Role.ROOT, Type.TEXT_PAIR),
    AN(Role.GAME_INFO, Type.SIMPLE_TEXT),
    BR(Role.GAME_INFO, Type.SIMPLE_TEXT),
    BT(Role.GAME_INFO, Type.SIMPLE_TEXT),
    CP(Role.GAME_INFO, Type.SIMPLE_TEXT),
    DT(Role.GAME_INFO, Type.SIMPLE_TEXT),
    EV(Role.GAME_INFO, Type.SIMPLE_TEXT),
    GN(Role.GAME_INFO, Type.SIMPLE_TEXT),
    ON(Role.GAME_INFO, Type.SIMPLE_TEXT),
    OT(Role.GAME_INFO, Type.SIMPLE_TEXT),
    PB(Role.GAME_INFO, Type.SIMPLE_TEXT),
    PC(Role.GAME_INFO, Type.SIMPLE_TEXT),
    PW(Role.GAME_INFO, Type.SIMPLE_TEXT),
    RE(Role.GAME_INFO, Type.SIMPLE_TEXT),
    RO(Role.GAME_INFO, Type.SIMPLE_TEXT),
    RU(Role.GAME_INFO, Type.SIMPLE_TEXT),
    SO(Role.GAME_INFO, Type.SIMPLE_TEXT),
    US(Role.GAME_INFO, Type.SIMPLE_TEXT),
    WR(Role.GAME_INFO, Type.SIMPLE_TEXT),
    WT(Role.GAME_INFO, Type.SIMPLE_TEXT),
    GC(Role.GAME_INFO, Type.TEXT),
    HA(Role.GAME_INFO, Type.NUMBER),
    KM(Role.GAME_INFO, Type.REAL),
    TM(Role.GAME_INFO, Type.REAL),
    C(Role.ANY, Type.TEXT),
    N(Role.ANY, Type.SIMPLE_TEXT),
    DM(Role.ANY, Type.DOUBLE),
    GB(Role.ANY, Type.DOUBLE),
    GW(Role.ANY, Type.DOUBLE),
    UC(Role.ANY, Type.DOUBLE),
    HO(Role.ANY, Type.DOUBLE),
    V(Role.ANY, Type.REAL),
    PM(Role.ANY, Type.NUMBER),
    FG(Role.ANY, Type.FIGURE),
    CR(Role.ANY, Type.POINTS),
    MA(Role.ANY, Type.POINTS),
    SL(Role.ANY, Type.POINTS),
    SQ(Role.ANY, Type.POINTS),
    TR(Role.ANY, Type.POINTS),
    DD(Role.ANY, Type.POINTS_OR_NONE),
    VW(Role.ANY, Type.POINTS_OR_NONE),
    TB(Role.ANY, Type.POINTS_OR_NONE),
    TW(Role.ANY, Type.POINTS_OR_NONE),
    AR(Role.ANY, Type.POINT_PAIRS),
    LN(Role.ANY, Type.POINT_PAIRS),
    LB(Role.ANY, Type.LABELS),
    /** A well-formed name that FF[4] does not define. */
    PRIVATE(Role.ANY, Type.UNKNOWN),
    /** A word before a value that is no name at all, such as {@code time} or {@code B2}. */
    MALFORMED(Role.ANY, Type.UNKNOWN);

    /** Where a property belongs. */
    public enum Role {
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

    private final Role role;
    private final Type type;

    Property(Role role, Type type) {
        this.role = role;
        this.type = type;
    }

    public Role role() {
        return role;
    }

    public Type type() {
        return type;
    }

    public boolean isStandard() {
        return type != Type.UNKNOWN;
    }

    public static Property timeLeftOf(Color player) {
        return player == Color.BLACK ? BL : WL;
    }

    public static Property periodsLeftOf(Color player) {
        return player == Color.BLACK ? OB : OW;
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
