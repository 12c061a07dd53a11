package org.goreferee.referee;

import org.goreferee.Move;

/** A move that was really played, with its number from 1. */
public record PlayedMove(int number, Move move) {}
