package org.goreferee.referee;

import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Color;
import org.goreferee.Position.Prisoners;
import org.goreferee.Variant.Placement;
import org.goreferee.record.RecordInfo;
import org.jspecify.annotations.Nullable;

/** A game sent as moves, with its points still as the request spells them. */
public record MoveList(
        BoardSize size,
        List<String> moves,
        Placement placement,
        List<String> setupBlack,
        List<String> setupWhite,
        @Nullable Color firstPlayer,
        Prisoners prisoners,
        @Nullable RecordInfo info) {}
