package org.goreferee.rules;

/** One step of a game record. Moves and setup may come in any order. */
public sealed interface Step permits Move, Setup {}
