package org.goreferee.api.request;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What {@code show} can add to a diagram. */
@Schema(name = "Shown")
public enum Overlay {
    NUMBERS,
    TERRITORY,
    DEAD,
    DOUBTS,
    MARKS,
    LABELS;

    public boolean needsCount() {
        return this == TERRITORY || this == DEAD || this == DOUBTS;
    }
}
