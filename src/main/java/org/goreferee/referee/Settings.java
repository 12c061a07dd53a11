package org.goreferee.referee;

import org.goreferee.BoardSize;
import org.goreferee.Quarters;
import org.goreferee.Rules;

/** What a game is really played under, once the request, the file and the defaults have had their say. */
public record Settings(BoardSize size, Rules rules, Quarters komi, int handicap) {}
