package org.goreferee.api.request;

/** What {@code show} can add to a diagram. */
public enum Overlay {
    NUMBERS,
    TERRITORY,
    DEAD,
    DOUBTS;

    public boolean needsCount() {
        return this != NUMBERS;
    }
}
