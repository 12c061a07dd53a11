package org.goreferee.http.request;

/** What {@code show} can add to a diagram. */
public enum Shown {
    NUMBERS,
    TERRITORY,
    DEAD,
    DOUBTS;

    public boolean needsCount() {
        return this != NUMBERS;
    }
}
