package org.goreferee.record;

import org.goreferee.Diagnostic.Place;
import org.goreferee.GameFile.Format;
import org.goreferee.diagnostic.FindingList;
import org.goreferee.encoding.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * A file in one of the formats that we read. Any bytes can be read as such a file, though it may then hold no game. Reading throws only when a limit is passed. It is
 * immutable, and a game is read when it is asked for, so a collection is never in memory as records all at once.
 */
public interface RecordFile {
    Format format();

    int gameCount();

    /** The charset that the file was read in; in a mixed collection, the first. */
    String charset();

    /** What was found before any game was read. For a file without games it is the one error that says why. */
    FindingList findings();

    Place placeOf(int offset);

    /** How the text of a game was decoded; null if the file was UTF-8 already. Games count from 1. */
    SourceText.@Nullable Part decodingOf(int game);

    /**
     * Reads a game that the file has.
     *
     * @throws NoSuchLineException if the game has no such line
     */
    GameRecord game(GameChoice choice);
}
