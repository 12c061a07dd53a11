package org.goreferee.network;

/** What the {@link Network} expects a position to come to. Every value is positive for Black. */
public final class Ownership {
    private final float[] owners;
    private final double areaLead;

    Ownership(float[] owners, double areaLead) {
        this.owners = owners;
        this.areaLead = areaLead;
    }

    /** From -1 to 1, for a board index. */
    public float at(int point) {
        return owners[point];
    }

    /** The lead in stones and territory, without komi. */
    public double areaLead() {
        return areaLead;
    }
}
