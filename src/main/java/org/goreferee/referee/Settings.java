package org.goreferee.referee;

import org.goreferee.board.BoardSize;
import org.goreferee.rules.Quarters;
import org.goreferee.rules.Rules;

/** What a game is really played under, once the request, the file and the defaults have had their say. */
public record Settings(BoardSize size, Rules rules, Quarters komi, int handicap) {}
